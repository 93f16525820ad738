/**
 * Gives each row a column of its own, at the least total cost, by the Hungarian method. There must
 * be as many columns as rows or more, and every cost must be finite.
 */
export function assign(costs: readonly (readonly number[])[]): number[] {
  const width = costs[0]?.length ?? 0;
  const rowPrice = new Float64Array(costs.length);
  // The last column is not real: each new row starts from it.
  const columnPrice = new Float64Array(width + 1);
  const owner = new Int32Array(width + 1).fill(-1);
  const cameFrom = new Int32Array(width);
  for (let added = 0; added < costs.length; added++) {
    const slack = new Float64Array(width).fill(Infinity);
    const reached = new Set<number>();
    let column = width;
    owner[column] = added;
    while (owner[column] !== -1) {
      reached.add(column);
      const row = owner[column] as number;
      const line = costs[row] as readonly number[];
      let [nearest, least] = [0, Infinity];
      for (let next = 0; next < width; next++) {
        if (reached.has(next)) continue;
        const extra =
          (line[next] as number) - (rowPrice[row] as number) - (columnPrice[next] as number);
        if (extra < (slack[next] as number)) [slack[next], cameFrom[next]] = [extra, column];
        if ((slack[next] as number) < least) [nearest, least] = [next, slack[next] as number];
      }
      for (const held of reached) {
        const holder = owner[held] as number;
        rowPrice[holder] = (rowPrice[holder] as number) + least;
        columnPrice[held] = (columnPrice[held] as number) - least;
      }
      for (let next = 0; next < width; next++) slack[next] = (slack[next] as number) - least;
      column = nearest;
    }
    for (; column !== width; column = cameFrom[column] as number) {
      owner[column] = owner[cameFrom[column] as number] as number;
    }
  }
  return costs.map((_, row) => owner.indexOf(row));
}
