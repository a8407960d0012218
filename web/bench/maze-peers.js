// The path finders that the maze lab is timed beside. Each takes a map's text, and
// returns a function from x, y, x, y to the number of moves on the path that it built.
import EasyStar from "easystarjs";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import createGraph from "ngraph.graph";
import ngraph from "ngraph.path";
import PF from "pathfinding";

/** Rows of 0 for open and 1 for wall. */
function matrixOf(text) {
  const rows = text.trim().split(/\r?\n/).slice(4);
  return rows.map((row) => {
    const tiles = new Array(row.length);
    for (let x = 0; x < row.length; x++) tiles[x] = row[x] === "." ? 0 : 1;
    return tiles;
  });
}

const findIn = (grid, ends) => new PF.AStarFinder().findPath(...ends, grid).length - 1;

const overGraph = (method) => (text) => {
  const [matrix, graph] = [matrixOf(text), createGraph()];
  const id = (x, y) => y * matrix[0].length + x;
  matrix.forEach((row, y) => {
    row.forEach((wall, x) => {
      if (wall) return;
      graph.addNode(id(x, y), { x, y });
      if (row[x - 1] === 0) graph.addLink(id(x - 1, y), id(x, y));
      if (matrix[y - 1]?.[x] === 0) graph.addLink(id(x, y - 1), id(x, y));
    });
  });
  const finder = method(graph, { heuristic: (a, b) => Math.abs(a.data.x - b.data.x) + Math.abs(a.data.y - b.data.y) });
  return (x, y, toX, toY) => finder.find(id(x, y), id(toX, toY)).length - 1;
};

const OPEN = 1;
const FOUND = 2;

/** Each floods until it takes the goal. A found tile's byte is FOUND times one more than the move that found it. */
function withBranches(marks, queue, width, goal) {
  for (let head = 0, tail = 1; head < tail; head++) {
    const p = queue[head];
    if (p === goal) return;
    if (marks[p - width] === OPEN) {
      marks[p - width] = FOUND;
      queue[tail++] = p - width;
    }
    if (marks[p - 1] === OPEN) {
      marks[p - 1] = 2 * FOUND;
      queue[tail++] = p - 1;
    }
    if (marks[p + width] === OPEN) {
      marks[p + width] = 3 * FOUND;
      queue[tail++] = p + width;
    }
    if (marks[p + 1] === OPEN) {
      marks[p + 1] = 4 * FOUND;
      queue[tail++] = p + 1;
    }
  }
}

function withoutBranches(marks, queue, width, goal) {
  for (let head = 0, tail = 1; head < tail; head++) {
    const p = queue[head];
    if (p === goal) return;
    let fresh = marks[p - width] & OPEN;
    marks[p - width] += fresh * (FOUND - OPEN);
    queue[tail] = p - width;
    tail += fresh;
    fresh = marks[p - 1] & OPEN;
    marks[p - 1] += fresh * (2 * FOUND - OPEN);
    queue[tail] = p - 1;
    tail += fresh;
    fresh = marks[p + width] & OPEN;
    marks[p + width] += fresh * (3 * FOUND - OPEN);
    queue[tail] = p + width;
    tail += fresh;
    fresh = marks[p + 1] & OPEN;
    marks[p + 1] += fresh * (4 * FOUND - OPEN);
    queue[tail] = p + 1;
    tail += fresh;
  }
}

/** A flat grid with a ring of wall, and no allocation in a query. */
const typedArrays = (flood) => (text) => {
  const matrix = matrixOf(text);
  const width = matrix[0].length + 2;
  const at = (x, y) => (y + 1) * width + x + 1;
  const tiles = new Uint8Array(width * (matrix.length + 2));
  for (const [y, row] of matrix.entries()) for (const [x, wall] of row.entries()) tiles[at(x, y)] = 1 - wall;
  const [marks, queue, path] = [tiles.slice(), new Int32Array(tiles.length), new Int32Array(tiles.length)];
  const moves = new Int32Array([0, -width, -1, width, 1]);
  return (x, y, toX, toY) => {
    const [start, goal] = [at(x, y), at(toX, toY)];
    marks.set(tiles);
    marks[start] = FOUND;
    queue[0] = start;
    flood(marks, queue, width, goal);
    if (marks[goal] === OPEN) return -1;
    let length = 0;
    for (let p = goal; p !== start; p -= moves[marks[p] >> 1]) path[length++] = p;
    path.subarray(0, length).reverse();
    return length;
  };
};

globalThis.matrixOf = matrixOf;
globalThis.peers = {
  pathfinding(text) {
    const grid = new PF.Grid(matrixOf(text));
    return (...ends) => findIn(grid.clone(), ends); // a search spoils its grid
  },
  "ngraph.path, A*": overGraph(ngraph.aStar),
  "ngraph.path, NBA*": overGraph(ngraph.nba),
  easystarjs(text) {
    const finder = new EasyStar.js();
    finder.setGrid(matrixOf(text));
    finder.setAcceptableTiles([0]);
    finder.enableSync();
    return (...ends) => {
      let moves;
      finder.findPath(...ends, (path) => {
        moves = path ? path.length - 1 : -1;
      });
      finder.calculate();
      return moves;
    };
  },
  "l1-path-finder"(text) {
    const matrix = matrixOf(text);
    const planner = createPlanner(ndarray(matrix.flat(), [matrix.length, matrix[0].length]));
    return (x, y, toX, toY) => planner.search(y, x, toY, toX, []);
  },
  "JavaScript BFS": typedArrays(withBranches),
  "JavaScript BFS, branchless": typedArrays(withoutBranches),
  "pathfinding, from text":
    (text) =>
    (...ends) =>
      findIn(new PF.Grid(matrixOf(text)), ends),
};
