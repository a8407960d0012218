package trace

import "github.com/stepgrid/stepgrid/engine/internal/words"

const ko = words.Ko

const (
	title     = "Your program" + ko + "내 프로그램"
	summary   = "A figure from any program's trace: arrays, grids, stacks, queues and calls" + ko + "어떤 프로그램이든 트레이스로 배열, 표, 스택, 큐, 호출을 그립니다"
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

	knapsackTitle   = "Knapsack" + ko + "배낭 문제"
	knapsackSummary = "A C++ table fills, with arrows from the cells that each value comes from." + ko + "C++로 표를 채웁니다. 값이 어느 칸에서 왔는지 화살표로 보여 줍니다."
	queensTitle     = "Four queens" + ko + "N-퀸"
	queensSummary   = "Backtracking in Python, with its call tree." + ko + "Python 백트래킹과 그 호출 트리입니다."

	markedName = "Marked" + ko + "표시"
	goodName   = "Good" + ko + "성공"
	badName    = "Bad" + ko + "실패"
	depthName  = "depth" + ko + "깊이"
	callsName  = "calls" + ko + "호출 수"
	outputName = "output" + ko + "출력"
	runItNow   = "Copy your solution with the helper inside, run it where you always do, and paste all that it prints." + ko +
		"헬퍼를 넣은 코드를 복사해 평소 쓰는 곳에서 실행한 뒤, 출력 전체를 붙여 넣으세요."
	cannotRewrite   = "The helper cannot go inside: {0}" + ko + "헬퍼를 넣을 수 없습니다: {0}"
	earlierSolution = "This is still the earlier solution. Run the new one, and paste its output." + ko + "아직 이전 풀이의 그림입니다. 새 코드를 실행해 출력을 붙여 넣으세요."
	wholeTrace      = "The trace has {0#step}." + ko + "트레이스는 {0}단계입니다."
	cutTrace        = "The trace is cut off after {0#step}." + ko + "트레이스가 {0}단계에서 끊겼습니다."
)
