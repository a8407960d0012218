/**
 * The peer: Dellacherie's bot with a bit mask for each row. Plain, it looks at a cell at a time, as published bots
 * do; tuned, it counts a whole row's bits from a table. It runs in the page.
 */
export function playWithRowMasks(queue, tuned) {
  const [COLS, ROWS] = [10, 20];
  const FULL = (1 << COLS) - 1;
  // Each rotation's rows from the bottom, with the leftmost column at bit 0.
  const shapes = {
    I: "15 1,1,1,1",
    O: "3,3",
    S: "3,6 2,3,1",
    Z: "6,3 1,3,2",
    J: "7,1 3,2,2 4,7 1,1,3",
    L: "7,4 2,2,3 1,7 3,1,1",
    T: "2,7 1,3,1 7,2 2,3,2",
  };
  for (const letter in shapes) shapes[letter] = shapes[letter].split(" ").map((rows) => rows.split(",").map(Number));
  const ones = Uint8Array.from({ length: 4 << COLS }, (_, n) => n.toString(2).replaceAll("0", "").length);

  function collides(board, shape, x, y) {
    for (let i = 0; i < shape.length && y + i < ROWS; i++) if (board[y + i] & (shape[i] << x)) return true;
    return false;
  }

  function judgeByCells(board) {
    let score = 0;
    for (const row of board) {
      let left = 1;
      for (let x = 0; x < COLS; x++) {
        const cell = (row >> x) & 1;
        if (cell !== left) score--;
        left = cell;
      }
      if (left === 0) score--;
    }
    for (let x = 0; x < COLS; x++) {
      let covered = false;
      let wellsAbove = 0;
      for (let y = ROWS - 1; y >= 0; y--) {
        const cell = (board[y] >> x) & 1;
        if (cell !== (y > 0 ? (board[y - 1] >> x) & 1 : 1)) score--;
        if (cell) {
          covered = true;
          wellsAbove = 0;
          continue;
        }
        if (covered) score -= 4;
        if ((x === 0 || (board[y] >> (x - 1)) & 1) && (x === COLS - 1 || (board[y] >> (x + 1)) & 1)) wellsAbove++;
        score -= wellsAbove;
      }
    }
    return score;
  }

  function judgeByRows(board) {
    let score = 0;
    let covered = 0;
    for (let y = ROWS - 1; y >= 0; y--) {
      const row = board[y];
      const walled = (row << 1) | 1 | (2 << COLS);
      score -= ones[(walled ^ (walled >> 1)) & (2 * FULL + 1)];
      score -= ones[row ^ (y > 0 ? board[y - 1] : FULL)];
      score -= 4 * ones[covered & ~row];
      covered |= row;
      let wells = walled & (walled >> 2) & ~row & FULL;
      for (let under = y - 1; wells !== 0; under--) {
        score -= ones[wells];
        wells &= under >= 0 ? ~board[under] : 0;
      }
    }
    return score;
  }

  const judge = tuned ? judgeByRows : judgeByCells;
  let board = new Array(ROWS).fill(0);
  let lines = 0;
  for (const letter of queue) {
    let best = { score: -Infinity };
    for (const shape of shapes[letter]) {
      const width = 32 - Math.clz32(Math.max(...shape));
      for (let x = 0; x + width <= COLS; x++) {
        let y = ROWS;
        while (y > 0 && !collides(board, shape, x, y - 1)) y--;
        if (y + shape.length > ROWS) continue;
        const after = board.slice();
        let cleared = 0;
        let own = 0;
        for (let i = shape.length - 1; i >= 0; i--) {
          after[y + i] |= shape[i] << x;
          if (after[y + i] !== FULL) continue;
          after.splice(y + i, 1);
          after.push(0);
          cleared++;
          own += ones[shape[i]];
        }
        const score = judge(after) + cleared * own - (y + (shape.length - 1) / 2);
        if (score > best.score) best = { score, after, cleared };
      }
    }
    if (!best.after) break;
    board = best.after;
    lines += best.cleared;
  }
  return { lines, rows: board.filter(Boolean).reverse() };
}
