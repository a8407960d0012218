package maze

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/labs/maze/rules"
)

type phrase = words.Phrase

const ko = words.Ko

// The declaration.
const (
	title     = "Maze" + ko + "미로"
	summary   = "Keep one hand on the wall, or race it against twelve other ways through." + ko + "한 손으로 벽을 짚고 걸어 보고, 다른 열두 가지 방법과 겨뤄 봅니다."
	eventName = "dead end or fork" + ko + "막다른 길·갈림길"
	playLabel = "Draw and walk" + ko + "그리고 걷기"

	algoLabel     = "Algorithm" + ko + "알고리즘"
	algoHelp      = "How to look for the goal. Several, with commas, race." + ko + "도착점을 찾는 방법입니다. 여러 개를 고르면 나란히 겨룹니다."
	rightHandRule = "Right-hand rule" + ko + "우수법"
	leftHandRule  = "Left-hand rule" + ko + "좌수법"
	pledgeName    = "Pledge" + ko + "플레지"
	tremauxName   = "Trémaux" + ko + "트레모"
	floodName     = "Flood fill" + ko + "플러드 필"
	deadEndName   = "Dead-end filling" + ko + "막다른 길 메우기"
	depthFirst    = "Depth-first" + ko + "깊이 우선 탐색"
	breadthFirst  = "Breadth-first" + ko + "너비 우선 탐색"
	bothEnds      = "Bidirectional" + ko + "양방향 탐색"
	dijkstraName  = "Dijkstra" + ko + "다익스트라"
	greedyName    = "Greedy" + ko + "탐욕 탐색"
	jumpName      = "Jump points" + ko + "점프 포인트"

	genLabel     = "Generator" + ko + "생성 방법"
	genHelp      = "How the maze is made when there is no input." + ko + "입력이 없을 때 미로를 만드는 방법입니다."
	binaryTree   = "Binary tree" + ko + "이진 트리"
	sidewinder   = "Sidewinder" + ko + "사이드와인더"
	backtracker  = "Backtracker" + ko + "백트래킹"
	primName     = "Prim" + ko + "프림"
	kruskalName  = "Kruskal" + ko + "크루스칼"
	wilsonName   = "Wilson" + ko + "윌슨"
	ellerName    = "Eller" + ko + "엘러"
	divisionName = "Division" + ko + "재귀 분할"

	sizeLabel       = "Size" + ko + "크기"
	sizeHelp        = "In tiles: 25, or 41x21 with the width first. An even side grows by one." + ko + "타일 수입니다. 25 또는 41x21(가로x세로)처럼 씁니다. 짝수는 1만큼 커집니다."
	braidLabel      = "Braid %" + ko + "고리 %"
	braidHelp       = "The percentage of dead ends to open, which makes loops." + ko + "막다른 길 가운데 뚫어서 고리를 만들 비율입니다."
	carveLabel      = "Show its making" + ko + "생성 과정 보기"
	carveHelp       = "The generator's steps come before the algorithm's." + ko + "알고리즘에 앞서 미로를 만드는 단계를 보여 줍니다."
	thinLabel       = "Thin walls" + ko + "얇은 벽"
	thinHelp        = "Makes a micromouse maze, from the bottom left to the centre. Size 33 is 16 cells." + ko + "왼쪽 아래에서 가운데로 가는 마이크로마우스 미로를 만듭니다. 크기 33이 16칸입니다."
	startLabel      = "Start" + ko + "출발"
	startHelp       = "row,column from 0 at the top left. Replaces the maze's own start." + ko + "왼쪽 위를 0으로 하는 행,열입니다. 미로의 출발점 대신 쓰입니다."
	goalLabel       = "Goal" + ko + "도착"
	goalHelp        = "row,column from 0 at the top left. Replaces the maze's own goals." + ko + "왼쪽 위를 0으로 하는 행,열입니다. 미로의 도착점 대신 쓰입니다."
	headingLabel    = "Heading" + ko + "처음 방향"
	headingHelp     = "The way the walker faces at the start." + ko + "출발할 때 바라보는 방향입니다."
	directionsLabel = "Directions" + ko + "이동 방향"
	directionsHelp  = "With 8, a diagonal costs √2 and cuts no corner." + ko + "8방향에서 대각선은 비용이 √2이고 모서리를 가로지르지 않습니다."
	fourWays        = "Four" + ko + "4방향"
	eightWays       = "Eight" + ko + "8방향"
	ruleLabel       = "Own rules" + ko + "내 규칙"
	ruleHelp        = "Rules in order, as in right,ahead,turn-left, which run in place of the first wall follower." + ko + "벽을 짚고 걷는 첫 알고리즘 대신 실행할 규칙을 right,ahead,turn-left처럼 차례로 씁니다."
	inputLabel      = "Your own maze" + ko + "내 미로"
	inputHelp       = "A picture (# wall, dots, S, G, costs 2 to 9), 0s and 1s, an array, a micromouse file or a Moving AI map." + ko + "그림(벽 #, 길은 점, S, G, 비용 2~9), 0과 1, 배열, 마이크로마우스 파일, Moving AI 지도를 넣으세요."
	wallLabel       = "Wall symbols" + ko + "벽 기호"
	wallHelp        = "The input's symbols that are wall, where it leaves that open." + ko + "입력만으로 알 수 없을 때, 벽을 뜻하는 기호입니다."
	questionsLabel  = "Quiz questions" + ko + "퀴즈 문제 수"
	questionsHelp   = "The most that the quiz asks." + ko + "퀴즈에서 낼 문제의 최대 개수입니다."
	studentLabel    = "Student" + ko + "학생"
	studentHelp     = "A name or number, which gets a maze of its own. For a sheet each, write 1-30, or a student a line, or paste a spreadsheet's rows." + ko + "이름이나 번호마다 다른 미로가 나옵니다. 학생마다 문제지를 만들려면 1-30처럼 쓰거나, 한 줄에 한 명씩 쓰거나, 스프레드시트에서 붙여 넣으세요."
	examLabel       = "Exam" + ko + "시험"
	examHelp        = "Whoever gets the link gives a name and sits the quiz, which is marked at the end." + ko + "링크를 받은 사람은 이름을 쓰고 퀴즈를 풀며, 채점 결과는 끝난 뒤에 봅니다."
	teacherLabel    = "Teacher" + ko + "교사"
	teacherHelp     = "Opens an exam for editing and not for sitting. Nothing that is shared has it." + ko + "시험을 응시용이 아닌 편집용으로 엽니다. 공유하는 링크에는 들어가지 않습니다."
	answersLabel    = "Answers" + ko + "답안"
	answersHelp     = "The quiz's answers so far, a letter each." + ko + "지금까지의 퀴즈 답안입니다. 한 문제에 한 글자입니다."
	walkHelp        = "Your own moves, in place of an algorithm: U, L, D, R, and Q, E, Z, C for diagonals." + ko + "알고리즘 대신 직접 걸은 길입니다. U, L, D, R을 쓰고 대각선은 Q, E, Z, C입니다."
	mouseHelp       = "A recorded mms run, in place of an algorithm: a command a line." + ko + "알고리즘 대신 재생할 mms 기록입니다. 한 줄에 명령 하나입니다."
	toolLabel       = "Tool" + ko + "도구"
	toolHelp        = "What a tap or a drag does in play mode." + ko + "그리기 모드에서 누르거나 끌 때 하는 일입니다."
	cameraLabel     = "Camera" + ko + "카메라"
	cameraHelp      = "zoom,row,column: the magnification, and the place in the middle. A zoom alone follows the run." + ko + "배율,행,열입니다. 행과 열은 화면 가운데에 올 위치이고, 배율만 쓰면 실행을 따라갑니다."
	focusLabel      = "Focus" + ko + "선택"
	focusHelp       = "In a race, which algorithm's code is shown, from 1." + ko + "여럿이 겨룰 때 코드를 보여 줄 알고리즘의 순번입니다."

	textbookSummary = "Three tests, tried in turn, get through any maze that has no loops." + ko + "세 가지 검사를 차례로 하면 고리가 없는 미로는 모두 빠져나갑니다."
	islandTitle     = "The goal on an island" + ko + "섬 안의 도착점"
	islandSummary   = "A route exists, but the wall in hand never leads there." + ko + "길은 있지만, 짚은 벽은 그곳으로 이어지지 않습니다."
	floodSummary    = "A queue spreads through the maze and finds the shortest route." + ko + "큐가 미로 전체로 퍼지며 최단 경로를 찾습니다."
	mouseTitle      = "A micromouse maze" + ko + "마이크로마우스 미로"
	mouseSummary    = "The mouse floods the walls that it knows, and heads downhill." + ko + "마우스가 아는 벽만으로 거리를 채우고 낮은 쪽으로 갑니다."
	circleTitle     = "No wall at hand" + ko + "짚을 벽이 없을 때"
	circleSummary   = "In the open, the first test always passes, and the walker circles." + ko + "트인 곳에서는 첫 검사가 늘 통과해 제자리를 맴돕니다."
	raceTitle       = "A race of four" + ko + "넷이 겨루기"
	raceSummary     = "Two walkers and two searches, in a maze whose loops trap one of them." + ko + "고리가 있는 미로에서 걷는 방법 둘과 탐색 둘이 겨룹니다."
	swampTitle      = "A* round a swamp" + ko + "늪을 돌아가는 A*"
	swampSummary    = "With costs and diagonals, the cheapest route is not the straightest." + ko + "비용과 대각선이 있으면 곧은 길이 가장 싼 길은 아닙니다."
	carveTitle      = "Making a maze" + ko + "미로 만들기"
	carveSummary    = "A stack digs the maze; then its dead ends are filled in." + ko + "스택으로 미로를 판 뒤 막다른 길을 메웁니다."
)

// Bad input, and how input was read.
const (
	badSize          = "{0} is not a size; write 25 or 41x21, each side from 3 to {1}" + ko + "크기는 25 또는 41x21처럼 쓰고, 각 변은 3부터 {1}까지입니다: {0}"
	badCell          = "{0} is not a position; write row,column, as in 1,1" + ko + "위치는 1,1처럼 행,열로 씁니다: {0}"
	badCamera        = "{0} is not zoom,row,column, as in 4,10,10" + ko + "카메라는 4,10,10처럼 배율,행,열로 씁니다: {0}"
	outsideMaze      = "{0},{1} is outside the maze, which runs from 0,0 to {2},{3}" + ko + "{0},{1} 위치는 미로 밖입니다. 0,0부터 {2},{3}까지 쓸 수 있습니다"
	insideWall       = "{0},{1} is inside a wall" + ko + "{0},{1} 위치는 벽 속입니다"
	raceTooLarge     = "a maze of this size has room for {0#algorithm} at a time" + ko + "이 크기의 미로에서는 알고리즘을 한 번에 {0}개까지 돌릴 수 있습니다"
	tooLargeForMouse = "a mouse's maze may have at most {0} cells a side" + ko + "마우스의 미로는 한 변이 {0}칸까지입니다"
	tooManyStudents  = "list at most {0} students" + ko + "학생은 {0}명까지 쓸 수 있습니다"
	nameTooLong      = "{0} is longer than the {1} characters that a name may have" + ko + "이름은 {1}자까지 쓸 수 있습니다: {0}"
	listOrLines      = "line {0} has another number of commas than the first; write a student a line, or all on one line" + ko + "{0}번째 줄의 쉼표 수가 첫 줄과 다릅니다. 한 줄에 한 명씩 쓰거나 모두 한 줄에 쓰세요"
	classIs          = "{0} students, from {1} to {2}. The figure shows the maze of the first." + ko + "학생 {0}명입니다({1}부터 {2}까지). 그림은 첫 학생의 미로입니다."
	columnsUnused    = "These columns are not part of a name, and were skipped: {0}" + ko + "이름과 관계없는 열은 건너뛰었습니다: {0}"
	rulesReplace     = "Own rules run here, and not the algorithm “{0}”." + ko + "{0} 대신 내 규칙을 실행합니다."
	rulesUnused      = "These rules are not run, as there is no wall follower for them to replace." + ko + "우수법이나 좌수법을 고르지 않아 이 규칙은 실행하지 않습니다."
	grownToOdd       = "Sides must be odd, so this maze is {0}×{1}." + ko + "변은 홀수여야 해서 {0}×{1} 미로를 만들었습니다."
	readAs           = "read as" + ko + "읽은 방법"
	isWall           = "{0} = wall" + ko + "{0} = 벽"
	isOpen           = "{0} = open" + ko + "{0} = 길"
	readingHelp      = "The answer, where the input can be read in more ways than one." + ko + "입력을 읽는 방법이 여러 가지일 때 고른 답입니다."
	changeMeaning    = "Change what this symbol means" + ko + "이 기호의 뜻 바꾸기"

	makingTheMaze      = "Making the maze" + ko + "미로를 만드는 중"
	findingTheShortest = "Finding the shortest route" + ko + "최단 경로를 찾는 중"
	cancelled          = "Stopped before the maze was ready. Play to carry on." + ko + "미로가 준비되기 전에 멈췄습니다. 재생하면 이어서 합니다."
)

// Names in the picture and its panels.
const (
	upName       = "up" + ko + "위"
	leftName     = "left" + ko + "왼쪽"
	downName     = "down" + ko + "아래"
	rightName    = "right" + ko + "오른쪽"
	aheadName    = "ahead" + ko + "앞"
	turnName     = "turn" + ko + "회전"
	sideQuestion = "{0} open?" + ko + "{0~이} 길?"
	turnOrder    = "turn {0}" + ko + "{0~으로} 돌기"

	movesName      = "moves" + ko + "이동"
	seenName       = "seen" + ko + "본 칸"
	costName       = "cost" + ko + "비용"
	floodsName     = "floods" + ko + "채운 횟수"
	shortestName   = "shortest" + ko + "최단"
	movesAndTiles  = "{0#move}, {1#tile}" + ko + "{0}번 이동, {1}칸"
	leastCost      = "cost {0}" + ko + "비용 {0}"
	noRoute        = "no route" + ko + "경로 없음"
	startName      = "start" + ko + "출발점"
	goalName       = "goal" + ko + "도착점"
	wallName       = "wall" + ko + "벽"
	walkerName     = "walker" + ko + "플레이어"
	walkerAndHand  = "walker and hand" + ko + "플레이어와 손"
	mouseName      = "mouse" + ko + "마우스"
	walkName       = "walk" + ko + "지나온 길"
	shortestRoute  = "shortest route" + ko + "최단 경로"
	inHandName     = "wall in hand" + ko + "짚은 벽"
	onceName       = "walked once" + ko + "한 번 지남"
	twiceName      = "walked twice" + ko + "두 번 지남"
	unseenName     = "wall not yet seen" + ko + "아직 못 본 벽"
	falseWallName  = "wall set wrongly" + ko + "잘못 표시한 벽"
	takenName      = "searched" + ko + "탐색한 칸"
	fromGoalName   = "from the goal" + ko + "도착점 쪽"
	filledName     = "filled" + ko + "메운 칸"
	queuedName     = "waiting in q" + ko + "q에 있는 칸"
	routeSoFar     = "route here" + ko + "여기까지의 경로"
	setName        = "a colour for each larger set" + ko + "큰 집합마다 다른 색"
	stackName      = "stack" + ko + "스택"
	randomWalkName = "random walk" + ko + "무작위 경로"
	deadEndsName   = "dead ends" + ko + "막다른 길"
	reportText     = "{0}\n{1}\noutcome:  {2}\nmoves:    {3}\nshortest: {4}\n" + ko + "{0}\n{1}\n결과: {2}\n이동: {3}\n최단: {4}\n"
	ruleReport     = "rule:     {0}\n" + ko + "규칙: {0}\n"
	raceText       = "{0}\n{1}\nshortest: {2}\n" + ko + "{0}\n{1}\n최단: {2}\n"
)

var (
	dirNames = [rules.DirCount]phrase{
		upName, "up-left" + ko + "왼쪽 위", leftName, "down-left" + ko + "왼쪽 아래",
		downName, "down-right" + ko + "오른쪽 아래", rightName, "up-right" + ko + "오른쪽 위",
	}
	sideNames = [rules.DirCount]phrase{
		aheadName, "ahead-left" + ko + "왼쪽 앞", leftName, "back-left" + ko + "왼쪽 뒤",
		"back" + ko + "뒤", "back-right" + ko + "오른쪽 뒤", rightName, "ahead-right" + ko + "오른쪽 앞",
	}
	sidePlaces = [rules.DirCount]phrase{
		aheadName, "ahead on the left" + ko + "왼쪽 앞", "to the left" + ko + "왼쪽", "behind on the left" + ko + "왼쪽 뒤",
		"behind" + ko + "뒤", "behind on the right" + ko + "오른쪽 뒤", "to the right" + ko + "오른쪽", "ahead on the right" + ko + "오른쪽 앞",
	}
)

// Editing and walking by hand.
const (
	wallToolLabel  = "Wall" + ko + "벽"
	eraseToolLabel = "Erase" + ko + "지우기"
	costToolLabel  = "Cost" + ko + "비용"
	panToolLabel   = "Pan" + ko + "이동"
	walkToolLabel  = "Walk" + ko + "걷기"
	zoomIn         = "Zoom in" + ko + "확대"
	zoomOut        = "Zoom out" + ko + "축소"
	startQuiz      = "Quiz" + ko + "퀴즈"
	endQuiz        = "End the quiz" + ko + "퀴즈 끝내기"
	newMaze        = "New maze" + ko + "새 미로"
	rulesHeading   = "Rules: the first that applies" + ko + "규칙: 맞는 첫 번째를 실행"
	earlier        = "↑ up" + ko + "↑ 위로"
	later          = "↓ down" + ko + "↓ 아래로"
	remove         = "× drop" + ko + "× 빼기"
	addRule        = "Add a rule" + ko + "규칙 추가"
	rulesAbove     = "(the rules above)" + ko + "(위의 규칙)"
	usualRules     = "(back to the usual rules)" + ko + "(원래 규칙으로)"
	watchHelp      = "Click or tap a tile to go to the step that first reached it. `+` and `−` zoom, and follow a walker; after a click on a large maze the wheel and a pinch zoom too, and a drag pans." + ko + "칸을 누르면 그 칸에 처음 닿은 단계로 이동합니다. `+` `−`로 확대하면 플레이어를 따라갑니다. 큰 미로는 한 번 누른 뒤 휠이나 두 손가락으로 확대하고 끌어서 옮깁니다."
	quizHelp       = "Answer with the buttons, or tap a tile that has a letter. The first answer counts. `+` and `−` zoom." + ko + "버튼으로 답하거나 글자가 적힌 칸을 누르세요. 처음 고른 답으로 채점합니다. `+` `−`로 확대합니다."
	playHelp       = "Tap or drag to draw, and drag S or G to move it. A tap with Cost adds 1. The arrows or `W` `A` `S` `D` walk, and `Q` `E` `Z` `C` diagonally. The wheel or a pinch zooms; `Shift` or two fingers pan." + ko + "누르거나 끌어서 그리고, S와 G는 끌어서 옮깁니다. 비용 도구로 누르면 1씩 오릅니다. 방향키나 `W` `A` `S` `D`로 걷고 대각선은 `Q` `E` `Z` `C`입니다. 휠이나 두 손가락으로 확대하고, `Shift`나 두 손가락으로 화면을 옮깁니다."
)

// The quiz.
const (
	numbered       = phrase("{0}/{1} · {2}. {3}")
	whichWay       = "At {0}, facing {1}: which way next?" + ko + "{0}에서 {1~을} 보고 있습니다. 어느 쪽으로 갈까요?"
	whichTile      = "Step {0} takes {1}. Which tile comes next?" + ko + "{0}단계에서 {1} 칸을 꺼냅니다. 다음 칸은?"
	whichFirst     = "Which tile comes first?" + ko + "처음 꺼낼 칸은?"
	lookOrder      = "Neighbours go in counter-clockwise from up." + ko + "이웃은 위부터 반시계 방향으로 넣습니다."
	wasRight       = "Answer {0} is right: {1}." + ko + "{0}번 정답입니다: {1}."
	wasWrong       = "Answer {0} is wrong: {2}, not {1}." + ko + "{0}번 오답입니다. 고른 답은 {1}, 정답은 {2}입니다."
	scoreName      = "score" + ko + "점수"
	scoreIs        = "Score: {0} of {1}." + ko + "{1}문제 중 {0}문제를 맞혔습니다."
	studentIs      = "Student “{0}”." + ko + "학생 “{0}”:"
	sendToTeacher  = "Send this link to your teacher." + ko + "이 링크를 선생님께 보내세요."
	examTitle      = "Maze exam" + ko + "미로 시험"
	examRules      = "There will be up to {0#question}. The first answer to each counts, and the score comes at the end." + ko + "문제는 최대 {0}개입니다. 처음 고른 답으로 채점하고, 점수는 끝난 뒤에 나옵니다."
	sitTheExam     = "Sit it as a student" + ko + "학생처럼 응시해 보기"
	linksStartExam = "Copy link and Publish now start the exam, without your class list, answers or notes." + ko + "이제 링크 복사와 게시하기는 시험을 시작하는 링크를 만듭니다. 학생 명단, 답안, 메모는 들어가지 않습니다."
	yourName       = "Your name or number, to begin:" + ko + "이름이나 번호를 쓰면 시작합니다."
	nothingToAsk   = "This run has no choice to ask about." + ko + "이 실행에는 물어볼 갈림길이 없습니다."
	comingUp       = "Question {0} is at step {1}." + ko + "{0}번 문제는 {1}단계에 있습니다."
	toTheQuestion  = "Go to the question" + ko + "문제로 가기"
	answerFirst    = "This step is hidden until the question before it is answered." + ko + "앞의 문제에 답해야 이 단계를 볼 수 있습니다."
	answersLink    = "Link to my answers" + ko + "내 답안 링크"
	startAgain     = "Again" + ko + "다시"
	sheetTitle     = "Maze quiz" + ko + "미로 퀴즈"
	rowFirst       = "A position is (row, column)." + ko + "위치는 (행, 열)입니다."
	answerKey      = "Answers, for the teacher" + ko + "정답 (교사용)"
	sheetNeedsAlgo = "a sheet asks about an algorithm, and this runs in place of one; choose an algorithm" + ko + "문제지는 알고리즘에 대해 묻습니다. 이 기록 대신 알고리즘을 고르세요"
	sheetTooLarge  = "a maze of {0}×{1} tiles does not fit a sheet, which holds {2} a side" + ko + "{0}×{1} 미로는 문제지에 들어가지 않습니다. 한 변 {2} 타일까지입니다"
	floodOnPaper   = "The mouse takes unseen walls for open, and steps to a tile nearer the goal: ahead, else right, else left." + ko + "마우스는 못 본 벽이 없다고 치고, 앞, 오른쪽, 왼쪽 순으로 도착점에 더 가까운 칸을 찾아갑니다."
)

// A wall follower's lines. They get the rule's number, its side as a place and as a name,
// the arithmetic, the direction on the page, the tile, and the turns made on the spot.
const (
	sideIs        = "The walker's {2} is {3}, which is {4} on the page." + ko + "플레이어의 {2~은} {3}, 즉 화면의 {4} 방향입니다."
	sideOpen      = "Test {0}: the tile {1} is open." + ko + "검사 {0}: {1} 칸은 길입니다."
	sideWall      = "Test {0}: there is a wall {1}." + ko + "검사 {0}: {1~은} 벽입니다."
	turnsToSide   = "The walker turns {2}: {3}." + ko + "{2~으로} 돕니다: {3}."
	turnsAway     = "No test has passed, so turn {2}: {3}." + ko + "통과한 검사가 없어 {2~으로} 돕니다: {3}."
	stepsToSide   = "The tile {1} is open, so turn and step to {5}." + ko + "{1~이} 길이라 그쪽으로 돌아 {5} 칸으로 갑니다."
	stepsAhead    = "Test {0} is the first to pass: step ahead to {5}." + ko + "검사 {0}에서 처음 통과했습니다. 앞의 {5} 칸으로 갑니다."
	turnsAndSteps = "After {6#turn} on the spot the tile {1} is open: step to {5}." + ko + "제자리에서 {6}번 도니 {1~이} 길이라 {5} 칸으로 갑니다."
	ownRulesStart = "The walker starts at {0}, facing {1}, with your rules." + ko + "{0}에서 {1~을} 보고 내 규칙대로 출발합니다."
)

// How walks end.
const (
	arrived           = "The goal is reached in {0#move}; the shortest route takes {2}." + ko + "{0}번 이동해 도착했습니다. 최단 경로로는 {2}번입니다."
	arrivedAtCost     = "The goal is reached in {0#move} at a cost of {1}; the least cost is {2}." + ko + "{0}번 이동해 도착했고 비용은 {1}입니다. 최소 비용은 {2}입니다."
	boxedIn           = "The start has walls on all four sides, so no route exists." + ko + "출발점이 사방으로 막혀 있어 경로가 없습니다."
	walkUnreachable   = "No route to the goal exists; after {0#move} the walker only repeats itself." + ko + "도착점으로 가는 경로가 없습니다. {0}번 이동한 뒤로는 같은 길만 되풀이합니다."
	provedUnreachable = "After {0#move} the walker has seen enough: no route to the goal exists." + ko + "{0}번 이동해 보고 도착점으로 가는 경로가 없음을 알아냈습니다."
	pledgeLoops       = "The walker loops: its count never returns to 0. Pledge's rule finds the way out of a maze, not a goal inside it." + ko + "무한 반복입니다. 회전 수가 0으로 돌아오지 않습니다. 플레지 알고리즘은 출구는 찾지만 안쪽의 도착점은 놓칠 수 있습니다."
	walksIntoWall     = "Move {1} cannot be made, so the walk stops here." + ko + "{1}번째 이동은 할 수 없어 여기서 멈춥니다."
	walkedSoFar       = "{0#move} so far." + ko + "지금까지 {0}번 이동했습니다."
	yourMove          = "Use the arrows, or tap where to go." + ko + "방향키를 쓰거나 갈 곳을 누르세요."
	circles           = "The walker loops: with no wall at hand its {1} is always open, so it circles for ever." + ko + "무한 반복입니다. 짚을 벽이 없어 {1}이 늘 길이므로 제자리만 맴돕니다."
	goalOnIsland      = "The walker loops every {0} moves: the goal is not on the wall in hand, but on an island." + ko + "{0}번 이동할 때마다 제자리로 돌아오는 무한 반복입니다. 도착점이 짚은 벽과 떨어진 섬에 있습니다."
	goalInTheOpen     = "The walker loops every {0} moves: the goal is not on the wall in hand, but out in the open." + ko + "{0}번 이동할 때마다 제자리로 돌아오는 무한 반복입니다. 도착점이 벽에 닿지 않은 트인 곳에 있습니다."
	followsIsland     = "The walker loops every {0} moves: the goal is not on the wall in hand, which is an island." + ko + "{0}번 이동할 때마다 제자리로 돌아오는 무한 반복입니다. 짚은 벽이 도착점과 떨어진 섬입니다."
	rulesLoop         = "With these rules the walker loops every {0} moves, although a route exists." + ko + "경로가 있는데도 이 규칙으로는 {0}번 이동할 때마다 제자리로 돌아옵니다."
	rulesAreStuck     = "At {2} none of these rules leads to a step, so the walker stays there for ever." + ko + "{2}에서는 어느 규칙으로도 나아갈 수 없어 영원히 그 자리에 머뭅니다."
)

var (
	walkerOpenings = [...]phrase{
		rules.WallFollower: "The walker starts at {0}, facing {1}, and will keep the wall on its {2}." + ko + "{0}에서 {1~을} 보고 출발해 {2} 벽을 짚으며 갑니다.",
		rules.Pledge:       "The walker heads {1}. At a wall it follows with its right hand, until its turns add up to 0." + ko + "{1~으로} 곧장 가다가 벽을 만나면, 회전 수의 합이 0이 될 때까지 오른손으로 짚고 갑니다.",
		rules.Tremaux:      "The walker marks each passage that it walks, and walks none a third time. It tries right, ahead, then left." + ko + "지나는 통로마다 표시하고, 두 번 지난 통로로는 가지 않습니다. 오른쪽, 앞, 왼쪽 순으로 살핍니다.",
		rules.FloodFill:    "Each number is the distance to the goal if unseen walls are open. The mouse goes downhill: ahead, else right, else left." + ko + "숫자는 못 본 벽이 없다고 칠 때 도착점까지의 거리입니다. 앞, 오른쪽, 왼쪽 순으로 더 낮은 칸을 찾아갑니다.",
		rules.ByHand:       "A walk by hand starts at {0}." + ko + "{0}에서 직접 걷기 시작합니다.",
	}
	// They get the direction, the tile, and Pledge's count.
	reasons = [...]phrase{
		rules.AsTold:      "Step {0} to {1}." + ko + "{0~으로} 걸어 {1} 칸으로 갑니다.",
		rules.Straight:    "The count is 0, so keep straight on to {1}." + ko + "회전 수가 0이라 곧장 {1} 칸으로 갑니다.",
		rules.HitsWall:    "A wall ahead: turn left and follow it to {1}. The count is {2}." + ko + "앞이 벽이라 왼쪽으로 돌아 벽을 짚고 {1} 칸으로 갑니다. 회전 수는 {2}입니다.",
		rules.AlongWall:   "Follow the wall {0} to {1}. The count is {2}." + ko + "벽을 따라 {0} {1} 칸으로 갑니다. 회전 수는 {2}입니다.",
		rules.LeavesWall:  "The count is back at 0: let go of the wall and step to {1}." + ko + "회전 수가 0으로 돌아와 벽에서 손을 떼고 {1} 칸으로 갑니다.",
		rules.NewPassage:  "The passage {0} has no mark: mark it and step to {1}." + ko + "{0} 통로에 표시가 없어, 표시하고 {1} 칸으로 갑니다.",
		rules.TurnsRound:  "A new passage has led to a known place: mark it again and go back to {1}." + ko + "새 통로가 와 본 곳으로 이어져, 한 번 더 표시하고 {1} 칸으로 돌아갑니다.",
		rules.Retreats:    "No passage is new: leave by the one with one mark, {0} to {1}." + ko + "새 통로가 없어 표시가 하나인 {0} 통로로 {1} 칸까지 물러납니다.",
		rules.Downhill:    "A neighbour's value is one lower: step {0} to {1}." + ko + "{0} 칸의 값이 하나 낮아 {1} 칸으로 갑니다.",
		rules.AfterAFlood: "No neighbour was lower, so the known walls were flooded anew; that leads {0} to {1}." + ko + "더 낮은 이웃이 없어 아는 벽으로 값을 새로 채웠습니다. {0} {1} 칸으로 갑니다.",
	}
)

// A search's lines. They get the tile, its distance, its estimate, their sum, the tiles added, and the end it was found from.
const (
	takesFirst  = "Take {0}, at distance {1} from the {5}." + ko + "{5}에서 거리가 {1}인 {0} 칸을 꺼냅니다."
	takesLeastF = "Take {0}, whose dist + h is least: {1} + {2} = {3}." + ko + "dist + h가 가장 작은 {0} 칸을 꺼냅니다: {1} + {2} = {3}."
	addsOne     = "It puts 1 tile in q." + ko + "q에 1칸을 넣습니다."
	adds        = "It puts {4} tiles in q, counter-clockwise from up." + ko + "위부터 반시계 방향으로 q에 {4}칸을 넣습니다."
	addsNone    = "It leads nowhere new." + ko + "새로 넣을 칸은 없습니다."
	fills       = "{0} has at most one way out, so fill it in." + ko + "{0} 칸은 나갈 길이 하나 이하라 메웁니다."
	jumpsInVain = "the jump meets a wall, with no turn on the way." + ko + "꺾을 곳 없이 벽에 닿습니다."
	pushesAgain = "{0} is waiting, and goes on top again." + ko + "기다리던 {0} 칸을 맨 위에 다시 넣습니다."
	cannotJump  = "Where tiles have costs none can be jumped over, so this search is A*, from {0}." + ko + "비용이 있는 칸은 건너뛸 수 없어 {0}에서 A*로 탐색합니다."

	foundShortest     = "The goal is found after {0#tile}: the shortest route takes {1#move}." + ko + "{0}칸을 탐색해 도착점을 찾았습니다. 최단 경로는 {1}번 이동입니다."
	foundCheapest     = "The goal is found after {0#tile}: {1#move}, at the least cost, {2}." + ko + "{0}칸을 탐색해 도착점을 찾았습니다. {1}번 이동하고 비용은 최소인 {2}입니다."
	foundLonger       = "The goal is found after {0#tile}, by a route of {1#move}; the shortest takes {3}." + ko + "{0}칸을 탐색해 {1}번 이동하는 경로를 찾았습니다. 최단 경로로는 {3}번입니다."
	foundAtCost       = "The goal is found after {0#tile}, by a route that costs {2}; the least cost is {3}." + ko + "{0}칸을 탐색해 비용이 {2}인 경로를 찾았습니다. 최소 비용은 {3}입니다."
	searchUnreachable = "Nothing is left to search after {0#tile}. No route to the goal exists." + ko + "{0}칸을 탐색하고 더 볼 칸이 없습니다. 도착점으로 가는 경로가 없습니다."
)

var (
	searchOpenings = [...]phrase{
		rules.DeadEnd:       "Dead ends are filled in one by one. A queue then runs through what is left." + ko + "막다른 길을 하나씩 메운 뒤, 남은 길을 큐로 따라갑니다.",
		rules.DepthFirst:    "The stack starts with {0}. The tile put in last is taken first." + ko + "스택에 {0} 칸을 넣고 시작합니다. 나중에 넣은 칸부터 꺼냅니다.",
		rules.BreadthFirst:  "The queue starts with one tile: the start, {0}." + ko + "큐에 출발점 {0} 하나를 넣고 시작합니다.",
		rules.Bidirectional: "The queue starts with both ends, and the two searches spread until they meet." + ko + "큐에 양 끝을 넣고, 두 탐색이 만날 때까지 퍼져 나갑니다.",
		rules.Dijkstra:      "From {0}, the tile that is cheapest to reach is taken first; of equals, the newest." + ko + "{0}에서 시작해 비용이 가장 적은 칸부터 꺼냅니다. 같으면 나중에 넣은 칸이 먼저입니다.",
		rules.Greedy:        "From {0}, the tile with the least h, its distance to the goal without walls, is taken first; of equals, the newest." + ko + "{0}에서 시작해 h(벽이 없을 때 도착점까지의 거리)가 가장 작은 칸부터 꺼냅니다. 같으면 나중에 넣은 칸이 먼저입니다.",
		rules.AStar:         "From {0}, the least dist + h is taken first, where h is the distance left without walls; of equals, the newest." + ko + "{0}에서 시작해 dist + h가 가장 작은 칸부터 꺼냅니다. h는 벽이 없을 때 남은 거리이고, 같으면 나중에 넣은 칸이 먼저입니다.",
		rules.JumpPoint:     "A* from {0}, but it jumps along straight lines, and keeps only the tiles where a route may turn." + ko + "{0}에서 시작하는 A*이지만, 곧은 길은 건너뛰고 경로가 꺾일 수 있는 칸만 넣습니다.",
	}
	takes = [...]phrase{
		rules.DeadEnd: takesFirst, rules.BreadthFirst: takesFirst, rules.Bidirectional: takesFirst, rules.AStar: takesLeastF, rules.JumpPoint: takesLeastF,
		rules.DepthFirst: "Take {0} from the top of the stack, at depth {1}." + ko + "스택 맨 위에서 깊이가 {1}인 {0} 칸을 꺼냅니다.",
		rules.Dijkstra:   "Take {0}, whose cost so far is least: {1}." + ko + "지금까지의 비용이 {1~으로} 가장 적은 {0} 칸을 꺼냅니다.",
		rules.Greedy:     "Take {0}, which looks nearest to the goal: h = {2}." + ko + "도착점에 가장 가까워 보이는 {0} 칸을 꺼냅니다: h = {2}.",
	}
	verdicts = [...]phrase{
		rules.Blocked: "a wall is in the way." + ko + "벽에 막힙니다.",
		rules.Known:   "{0} has been dealt with already." + ko + "{0} 칸은 이미 처리했습니다.",
		rules.Fresh:   "{0} is new, and goes into q." + ko + "{0} 칸은 새 칸이라 q에 넣습니다.",
		rules.Better:  "this is a cheaper way to {0}." + ko + "{0} 칸으로 가는 더 싼 길입니다.",
		rules.Meets:   "{0} was found from the other end, so the searches meet." + ko + "{0} 칸은 반대쪽에서 찾은 칸입니다. 두 탐색이 만났습니다.",
		rules.Pruned:  "another route covers this way as cheaply." + ko + "이 방향은 다른 경로로도 똑같이 갈 수 있어 건너뜁니다.",
	}
)

// The generators: how each begins, what it holds, and its own words for an action.
const (
	binaryTreeOpening  = "Each room tosses a coin, and opens to the right or downwards." + ko + "방마다 동전을 던져 오른쪽이나 아래를 뚫습니다."
	sidewinderOpening  = "Rooms are joined to the right in runs, and each run opens downwards once." + ko + "방을 오른쪽으로 이어 구간을 만들고, 구간마다 한 곳을 아래로 뚫습니다."
	backtrackerOpening = "Dig on to a random new room; where there is none, back up along the stack." + ko + "새 방으로 무작위로 파 나가다가, 없으면 스택을 따라 되돌아갑니다."
	primOpening        = "The maze grows by one random room of its frontier at a time." + ko + "미로에 맞닿은 방 가운데 하나를 무작위로 골라 붙여 나갑니다."
	kruskalOpening     = "Walls are taken in random order, and opened if they part two sets. A number names a room's set." + ko + "벽을 무작위로 골라, 서로 다른 집합 사이에 있으면 뚫습니다. 숫자는 방이 속한 집합입니다."
	wilsonOpening      = "Walk at random, forgetting loops, until the maze is met; then carve that walk." + ko + "미로에 닿을 때까지 고리를 지우며 무작위로 걷고, 그 경로를 뚫습니다."
	ellerOpening       = "Row by row, some sets are joined, and each set goes down at least once. A number names a room's set." + ko + "한 줄씩 집합을 합치고, 집합마다 한 곳 이상을 아래로 뚫습니다. 숫자는 방이 속한 집합입니다."
	divisionOpening    = "An open chamber is parted by a wall with one door, and then so is each half." + ko + "빈 방을 문이 하나 있는 벽으로 나누고, 나뉜 방도 똑같이 나눕니다."

	runName      = "run" + ko + "구간"
	frontierName = "frontier" + ko + "맞닿은 방"

	runEnds        = "The run ends, and opens downwards at {0}." + ko + "구간을 끝내고 {0}에서 아래로 뚫습니다."
	digsOn         = "Dig to the new room {0}, and put it on the stack." + ko + "새 방 {0}까지 뚫고, 그 방을 스택에 넣습니다."
	leavesFrontier = "{0} leaves the frontier, and joins the maze." + ko + "맞닿은 방 가운데 {0} 방을 미로에 붙입니다."
	setsJoin       = "The wall at {0} parts two sets: it opens, and they are one." + ko + "{0}의 벽은 서로 다른 집합 사이에 있어, 뚫고 집합을 합칩니다."
	wallStays      = "The wall at {0} stays: both sides are of one set." + ko + "{0}의 벽은 양쪽이 같은 집합이라 그대로 둡니다."
	walkIsCarved   = "The walk has met the maze, and is carved back to {0}." + ko + "미로에 닿은 경로를 {0} 방까지 뚫습니다."
)

var (
	usualActions = [...]phrase{
		rules.Joined:    "{0} opens to the right." + ko + "{0}에서 오른쪽으로 뚫습니다.",
		rules.WentDown:  "{0} opens downwards." + ko + "{0}에서 아래로 뚫습니다.",
		rules.Passed:    "This time {0} opens no wall." + ko + "이번에는 {0}에서 벽을 뚫지 않습니다.",
		rules.BackedUp:  "No neighbour is new, so back up to {0}." + ko + "새 이웃이 없어 {0} 방으로 되돌아갑니다.",
		rules.Wandered:  "The walk goes on to {0}." + ko + "{0} 방으로 걸어갑니다.",
		rules.CutALoop:  "The walk meets itself at {0}, and forgets the loop." + ko + "{0}에서 지나온 경로와 만나 고리를 지웁니다.",
		rules.Divided:   "A new wall parts the chamber, with its door at {0}." + ko + "벽을 세워 방을 나누고 {0}에 문을 냅니다.",
		rules.Unblocked: "The dead end {0} is opened, which makes a loop." + ko + "막다른 길 {0} 칸을 뚫어 고리를 만듭니다.",
	}
)

// A recorded mouse.
const (
	mouseStarts    = "A recorded mms program, of {0#command}. Positions are x, y from the bottom left." + ko + "명령 {0}개를 기록한 mms 프로그램입니다. 위치는 왼쪽 아래를 0으로 하는 x, y입니다."
	mouseMoves     = "{0}: the mouse is at {1}, facing {2}." + ko + "{0}: 마우스는 {1}에서 {2~을} 봅니다."
	mouseCrashes   = "{0}: a crash, at {1}." + ko + "{0}: {1}에서 부딪혔습니다."
	mouseSolved    = "The mouse's best run to the goal has {0#half step} and {1#turn}. Its score is {2}." + ko + "가장 좋은 주행은 반 칸 이동 {0}번, 회전 {1}번입니다. 점수는 {2}입니다."
	mouseEndsLabel = "The mouse's ends" + ko + "마우스의 출발점과 도착점"
	mouseEndsHelp  = "In a maze with thin walls: mms runs a mouse from the bottom left to the centre; maze, between the ends that the input marks." + ko + "벽이 얇은 미로에서 mms는 왼쪽 아래에서 가운데까지, maze는 입력에 표시된 출발점에서 도착점까지 달립니다."
	mouseEndsMoved = "As in mms, it runs from the bottom left to the centre; mouse-ends=maze takes the maze's own ends." + ko + "mms에서처럼 왼쪽 아래에서 가운데까지 달립니다. 미로에 표시된 출발점과 도착점을 쓰려면 mouse-ends=maze를 지정하세요."
	mouseUnsolved  = "The recording ends before the mouse reaches the goal." + ko + "마우스가 도착하기 전에 기록이 끝납니다."
)

// The parts.
const (
	rulesName   = "The rules" + ko + "규칙 카드"
	waitingName = "The queue, stack or heap" + ko + "큐·스택·힙"
	compassName = "Compass" + ko + "방향 나침반"
	frontName   = "The offset for each direction" + ko + "방향별 이동량 표"
	facingHelp  = "The direction's number that the compass shows, where no maze is beside it." + ko + "미로 없이 나침반만 보일 때 나침반이 가리키는 방향 번호입니다."

	queueName  = "Queue" + ko + "큐"
	stackTitle = "Stack" + ko + "스택"
	heapName   = "Heap" + ko + "힙"

	facingName      = "facing" + ko + "바라보는 방향"
	leftTurnName    = "left turn" + ko + "좌회전"
	rightTurnName   = "right turn" + ko + "우회전"
	compassHelp     = "`←` `→` turn · click or tap a direction to face it" + ko + "`←` `→` 회전 · 방향을 누르면 그쪽을 봅니다"
	compassSentence = "dir is {1} ({0}). A left turn gives ({1} + 1) % {2} = {3}, and a right turn ({1} - 1 + {2}) % {2} = {4}." + ko + "{0} 방향은 {1}입니다. 좌회전은 ({1} + 1) % {2} = {3}, 우회전은 ({1} - 1 + {2}) % {2} = {4}입니다."
)
