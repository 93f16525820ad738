export const DailyResult = (): null => null;
