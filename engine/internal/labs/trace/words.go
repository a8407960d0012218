package trace

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

const (
	title     = "Your program's trace" + ko + "내 프로그램의 트레이스"
	summary   = "Any program draws itself: graphs, trees, grids, heaps, maps and calls" + ko + "어떤 프로그램이든 그래프, 트리, 격자, 힙, 맵, 호출로 그립니다"
	eventName = "new line, sentence or output" + ko + "새 줄, 설명, 출력"

	sourceLabel    = "1. Your solution" + ko + "1. 내 풀이"
	sourceHelp     = "C++ or Python, as you would submit it. Other code is only shown." + ko + "제출하는 그대로의 C++ 또는 Python 코드입니다. 다른 언어는 보여 주기만 합니다."
	rewrittenLabel = "2. With the helper inside" + ko + "2. 헬퍼를 넣은 코드"
	pasteFirst     = "Paste a solution above. Or take a helper alone, and choose what to trace yourself:" + ko + "위에 풀이를 붙여 넣으세요. 헬퍼만 받아서 추적할 대상을 직접 고를 수도 있습니다."
	helperOnItsWay = "Fetching the helper…" + ko + "헬퍼를 받는 중…"
	follows        = "It follows {0}." + ko + "추적 대상: {0}."
	leavesOut      = "It does not draw {0}." + ko + "그리지 않는 것: {0}."
	runItThere     = "Run it where you always do, on a small input." + ko + "평소 쓰는 곳에서 작은 입력으로 실행하세요."
	inputLabel     = "3. Its output" + ko + "3. 실행 결과"
	inputHelp      = "All that the program printed: its @ lines and its own output." + ko + "프로그램이 출력한 내용 전체입니다. @ 줄과 원래 출력을 함께 붙여 넣습니다."
	verbatimLabel  = "Read it verbatim" + ko + "그대로 읽기"
	verbatimHelp   = "Takes every line for the program's own, even one that looks like a terminal's prompt." + ko + "터미널 프롬프트처럼 보이는 줄까지 모두 프로그램의 출력으로 읽습니다."

	knapsackTitle   = "Knapsack" + ko + "배낭 문제"
	knapsackSummary = "A C++ table fills, with arrows from the cells that each value comes from." + ko + "C++로 표를 채웁니다. 값이 어느 칸에서 왔는지 화살표로 보여 줍니다."
	queensTitle     = "Four queens" + ko + "N-퀸"
	queensSummary   = "Backtracking in Python, with its call tree." + ko + "Python 백트래킹과 그 호출 트리입니다."

	runItNow = "Copy your solution with the helper inside, run it where you always do, and paste all that it prints." + ko +
		"헬퍼를 넣은 코드를 복사해 평소 쓰는 곳에서 실행한 뒤, 출력 전체를 붙여 넣으세요."
	noEvents      = "There is nothing to draw: no line of this text starts with an event, such as @array." + ko + "그릴 것이 없습니다. @array 같은 이벤트로 시작하는 줄이 없습니다."
	cannotRewrite = "The helper cannot go inside: {0}" + ko + "헬퍼를 넣을 수 없습니다: {0}"
	wholeTrace    = "The trace has {0#step}." + ko + "트레이스는 {0}단계입니다."
	cutTrace      = "The trace is cut off after {0#step}." + ko + "트레이스가 {0}단계에서 끊겼습니다."
)

// How the texts were read.
const (
	takenAsOutput = "This is a trace, so it is drawn as the program's output." + ko + "풀이가 아니라 트레이스여서 실행 결과로 그립니다."
	otherSolution = "The output is of other code than this, and the figure shows that code. To draw this solution, run it and paste its output." + ko +
		"실행 결과가 이 풀이와 다른 코드의 것이어서, 그림에는 그 코드가 나옵니다. 이 풀이를 그리려면 실행해서 출력을 붙여 넣으세요."
	pastTheSource = "The output seems to be another program's: it runs line {0}, but this code has {1#line}." + ko +
		"실행 결과가 다른 프로그램의 것 같습니다. {0}번째 줄을 실행하는데, 이 코드는 {1}줄뿐입니다."
	noNameInSource = "The output seems to be another program's: this code has none of its names, such as {0}." + ko +
		"실행 결과가 다른 프로그램의 것 같습니다. {0} 등 거기 나오는 이름이 이 코드에는 하나도 없습니다."
)
