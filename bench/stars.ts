// How the wins in a file of people's solutions stand against par, and the stars that they would get.
import { readFileSync } from "node:fs";
import { starsFor } from "../src/game/record/achievements.ts";
import { dealtGame, playedGame } from "../src/rules/text/played.ts";
import { readGames } from "../src/rules/text/read.ts";
import { provedPar } from "../src/solver/shortest/proved-par.ts";

const [file, step = "1"] = process.argv.slice(2);
if (!file) throw new Error("Usage: npm run bench:stars -- SOLUTION_FILE [TAKE_EVERY_NTH]");

const wins: { readonly moves: number; readonly par: number }[] = [];
for (const [index, written] of [...readGames(readFileSync(file, "utf8"))].entries()) {
  const dealt = index % Number(step) === 0 && dealtGame(written);
  const par = dealt && (await provedPar(dealt.position));
  if (!dealt || !par) continue;
  const moves = playedGame(written, dealt).moves.length;
  wins.push({ moves, par: par.moves.length });
  console.error(`#${dealt.deal}: ${moves} moves, par ${par.moves.length}`);
}

const ratios = wins.map(({ moves, par }) => moves / par).sort((a, b) => a - b);
console.log(`${wins.length} wins. Moves over par, as a ratio:`);
for (const percent of [10, 25, 50, 75, 90]) {
  const ratio = ratios[Math.floor((ratios.length * percent) / 100)] as number;
  console.log(`  ${percent}th percentile: ${ratio.toFixed(2)}`);
}
for (const stars of [3, 2, 1]) {
  const count = wins.filter(({ moves, par }) => starsFor(moves, par) === stars).length;
  console.log(`${stars} stars: ${count} (${Math.round((100 * count) / wins.length)}%)`);
}
