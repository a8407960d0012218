package maze

import "github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"

// A rule's code is a template, with angle brackets for braces.
const (
	sideRuleCode = `  {0}if (CanGo(pos + front[{1}])) < @2.{3}
    dir = {1}; @3.{3}
    pos += front[dir]; @4.{3}
  >
`
	aheadRuleCode = `  {0}if (CanGo(pos + front[dir])) @2.{3}
    pos += front[dir]; @4.{3}
`
	eightWayCode = `
while (pos != goal) { @0
  for (int i = 0; i < 8; i++) {
    int d = (SIDE + 8) % 8;
    if (!CanGo(pos, d)) continue; @2
    dir = d; @3
    pos += front[dir]; @4
    break;
  }
}`
)

// A walker's lines are named by rules.Reason.
var walkerCodes = [...]string{
	rules.Pledge: `
int turns = 0; // left less right
while (pos != goal) { @loop
  if (turns > 0)
    TurnRight(), turns--; @4
  while (!CanGo(pos, dir))
    TurnLeft(), turns++; @2
  pos += front[dir]; @1 @3
}`,
	rules.Tremaux: `
while (pos != goal) { @loop
  int back = (dir + 2) % 4;
  if (seen[pos] && Marks(back) == 1)
    dir = back; @6
  else if (HasPassage(UNMARKED))
    dir = Passage(UNMARKED); @5
  else if (HasPassage(ONE_MARK))
    dir = Passage(ONE_MARK); @7
  else break; // no route
  seen[pos] = true; Mark(pos, dir);
  pos += front[dir];
}`,
	rules.FloodFill: `
while (pos != goal) { @loop
  SenseWalls(pos);
  if (!HasLowerNeighbour(pos))
    Flood(goal); // unseen = open @9
  if (value[pos] < 0) break;
  dir = LowerNeighbour(pos); @8
  pos += front[dir];
}`,
	rules.ByHand: `
while (pos != goal) { @loop
  dir = ReadKey();
  if (CanGo(pos, dir))
    pos += front[dir]; @0
}`,
}

// A search's looks are named by rules.Verdict.
const (
	eachNeighbour = `
  for (int d = 0; d < DIRS; d++) {
    if (!CanGo(pos, d)) continue; @0
    Pos next = pos + front[d];`
	queueLoop = `
q.push(start); dist[start] = 0; @start
while (!q.empty()) { @loop
  Pos pos = q.front(); q.pop(); @take
  if (pos == goal) break; @goal` + eachNeighbour + `
    if (dist[next] >= 0) continue; @1
    dist[next] = dist[pos] + 1;
    q.push(next); @2
  }
}`
	topLoop = `
q.push(start); dist[start] = 0; @start
while (!q.empty()) { @loop
  Pos pos = q.top(); q.pop(); @take
  if (done[pos]) continue;
  done[pos] = true;
  if (pos == goal) break; @goal`
	cheapestFirst = `
// q: least key first, then newest` + topLoop + eachNeighbour + `
    auto g = dist[pos]
           + Cost(pos, next);
    if (g >= dist[next]) continue; @1
    dist[next] = g;
    q.push(next, KEY); @2 @3
  }
}`
)

var searchCodes = [...]string{
	rules.DeadEnd: `
while (FindDeadEnd(&pos)) @start
  wall[pos] = true; @fill` + queueLoop,
	rules.DepthFirst: `
// q is a stack` + topLoop + eachNeighbour + `
    if (done[next]) continue; @1
    dist[next] = dist[pos] + 1;
    q.push(next); @2 @3
  }
}`,
	rules.BreadthFirst: queueLoop,
	rules.Bidirectional: `
q.push(start); side[start] = 1; @start
q.push(goal); side[goal] = 2;
while (BothSidesWait(q)) { @loop
  Pos pos = q.front(); q.pop(); @take` + eachNeighbour + `
    if (side[next] == side[pos]) continue; @1
    if (side[next]) return Join(pos, next); @4 @goal
    side[next] = side[pos];
    dist[next] = dist[pos] + 1;
    q.push(next); @2
  }
}`,
	rules.Dijkstra: cheapestFirst,
	rules.Greedy: `
// q: least key first, then newest
q.push(start); seen[start] = true; @start
while (!q.empty()) { @loop
  Pos pos = q.top(); q.pop(); @take
  if (pos == goal) break; @goal` + eachNeighbour + `
    if (seen[next]) continue; @1
    seen[next] = true;
    q.push(next, h(next)); @2
  }
}`,
	rules.AStar: cheapestFirst,
	rules.JumpPoint: topLoop + `
  for (int d = 0; d < DIRS; d++) {
    if (Pruned(pos, d)) continue; @5
    Pos next = Jump(pos, d);
    if (next == none) continue; @0
    auto g = dist[pos]
           + Cost(pos, next);
    if (g >= dist[next]) continue; @1
    dist[next] = g;
    q.push(next, g + h(next)); @2 @3
  }
}`,
}

// A generator's lines are named by rules.Action.
const (
	binaryTreeCode = `
for (Pos room : rooms) { @0
  if (room == last) break;
  if (LastRow(room) ||
      !LastColumn(room) && Coin())
    Open(room, RIGHT); @1
  else
    Open(room, DOWN); @2
}`
	sidewinderCode = `
for (Pos room : rooms) { @0
  if (room == last) break;
  run.push_back(room);
  if (LastRow(room) ||
      !LastColumn(room) && Coin())
    Open(room, RIGHT); @1
  else {
    Open(Any(run), DOWN); @2
    run.clear();
  }
}`
	backtrackerCode = `
stack.push(first); @0
while (!stack.empty()) {
  Pos room = stack.top();
  auto fresh = NewNeighbours(room);
  if (fresh.empty())
    stack.pop(); @4
  else
    stack.push(Join(room, Any(fresh))); @1
}`
	primCode = `
frontier = NewNeighbours(first); @0
while (!frontier.empty()) {
  Pos room = TakeAny(frontier);
  Join(room, Any(MazeNeighbours(room))); @1
  frontier.add(NewNeighbours(room));
}`
	kruskalCode = `
while (sets > 1) { @0
  auto [a, b] = TakeAny(walls);
  if (Find(a) == Find(b)) continue; @3
  Join(a, b); Union(a, b); @1
}`
	wilsonCode = `
AddToMaze(centre); @0
for (Pos room : rooms) {
  walk = {room};
  while (!InMaze(walk.back())) {
    Pos next = AnyBeside(walk.back());
    if (walk.has(next)) CutBackTo(next); @6
    else walk.push_back(next); @5
  }
  while (walk.size() > 1)
    Join(Pop(walk), walk.back()); @1
}`
	ellerCode = `
for (Row row : rows) { @0
  for (Pos room : row) @3
    if (Find(room) != Find(Right(room))
        && (LastRow(room) || Coin()))
      OpenAndUnion(room, RIGHT); @1
  if (row == lastRow) break;
  for (Pos room : row)
    if (OneIn(3) || LastChanceOfSet(room))
      OpenAndUnion(room, DOWN); @2
}`
	divisionCode = `
stack.push(wholeMaze); @0
while (!stack.empty()) {
  Box box = Pop(stack);
  if (box.rows < 2 || box.cols < 2)
    continue;
  auto [a, b] = CutLongerSide(box);
  BuildWallWithOneDoor(a, b); @7
  stack.push(b); stack.push(a);
}`
)

const braidCode = `
for (Pos room : Some(deadEnds, braid))
  Open(room, Any(Walls(room))); @8`
