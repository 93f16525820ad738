const ENDING = "Foundations: H-J C-J D-J S-J\\n: QC KC\\n: KD QD\\n: KH QH\\n: KS QS";

/** Text as releases have stored it. Add a sample for each new version, and never change one. */
export const SAMPLES = {
  save1:
    '{"version":1,"rules":1,"id":"sample-game","savedAt":1798198000000,"origin":{"kind":"number","number":617},"cells":4,"moves":"1a 1b","times":[0,2100],"undone":"1c","clock":{"elapsedMs":9000,"since":null},"ranked":false,"begun":true,"hinted":true,"challenge":{"moveCount":48,"timeMs":213000}}',
  dailySave1: `{"version":1,"rules":1,"id":"sample-daily","savedAt":1798198000000,"origin":{"kind":"daily","date":"2026-12-25","board":"${ENDING}"},"cells":4,"moves":"","times":[],"undone":"","clock":{"elapsedMs":500,"since":1798198000000},"ranked":true,"begun":false,"hinted":false}`,
  save2:
    '{"version":2,"rules":1,"id":"sample-game","mode":"ordinary","playOrder":1798198000000,"origin":{"kind":"number","number":617},"cells":4,"moves":"","times":[],"undone":"","clock":{"elapsedMs":0,"since":null},"begun":true,"hinted":true,"won":false,"left":false,"longestLine":{"moves":"1a 1b 1c","times":[0,2100,3000]},"beforeRestart":{"moves":"1a 1b","times":[0,2100],"undone":"1c","elapsedMs":9000},"challenge":{"moveCount":48,"timeMs":213000,"hinted":true}}',
  finished1:
    '{"version":1,"rules":1,"id":"sample-win","origin":{"kind":"number","number":617},"cells":4,"won":true,"moves":"1a 1b","times":[0,61000],"moveCount":2,"timeMs":61000,"hinted":false,"endedAt":1798198000000,"par":36}',
  recordFile1: `{"format":"freecell-record","version":1,"games":2}\n{"version":1,"rules":1,"id":"sample-loss","origin":{"kind":"number","number":617},"cells":3,"won":false,"moves":"1a 1b","times":[0,2100],"moveCount":2,"timeMs":9000,"hinted":false,"endedAt":1798198000000}\n{"version":1,"rules":1,"id":"sample-ending","origin":{"kind":"board","board":"${ENDING}"},"cells":4,"won":true,"moves":"1a","times":[0],"moveCount":1,"timeMs":0,"hinted":true,"endedAt":1798199000000,"par":1}\n`,
  settings1:
    '{"version":1,"theme":"ocean","speed":"fast","level":"hard","deadEndSign":true,"fourColours":true,"largePrint":false,"leftHanded":false,"tapToSelect":false,"markNext":false,"hideClock":false,"sounds":false,"letterKeys":true,"taught":true}',
  contest1: `{"version":1,"deal":{"origin":{"kind":"race","room":1,"race":7,"round":2,"board":"${ENDING}"},"rules":{"variant":"freecell","columns":8,"cells":4}},"endsAt":1798198000000,"helped":false,"ranksMoves":true}`,
  dayNote1: `{"version":1,"date":"2026-12-25","board":"${ENDING}","startedAt":"2026-12-25T12:00:00.000Z","helped":true,"noticeAfter":["first"]}`,
};
