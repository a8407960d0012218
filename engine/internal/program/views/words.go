package views

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

const (
	readName       = "Read" + ko + "읽은 칸"
	writtenName    = "Written" + ko + "쓴 칸"
	rememberedName = "Memo hit" + ko + "메모 적중"
	poppedName     = "Popped" + ko + "꺼낸 칸"
	wallName       = "Wall" + ko + "벽"
	reachedName    = "Reached" + ko + "방문한 곳"
	queuedName     = "Waiting" + ko + "대기 중"
	cursorName     = "Current" + ko + "현재 위치"
	triedName      = "Edge tried" + ko + "살펴보는 간선"
	takenName      = "Edge taken" + ko + "선택한 간선"
	missingName    = "Not there" + ko + "없는 키"
	hiddenWeights  = "{0#weight} not shown" + ko + "가중치 {0}개 생략"
	topName        = "top" + ko + "맨 위"
	frontName      = "front" + ko + "맨 앞"
	callTree       = "call tree" + ko + "호출 트리"
	callTreeAt     = "call tree, depth {0}" + ko + "호출 트리, 깊이 {0}"
	partOf         = "{0} of {1}" + ko + "{1} 중 {0}"
	linesPrinted   = "lines printed" + ko + "출력한 줄"
	wholeOutput    = "All the output" + ko + "출력 전체"
	outputSoFar    = "Printed up to this step" + ko + "이 단계까지의 출력"
	outputsEnd     = "The last 64 KiB printed up to this step" + ko + "이 단계까지의 출력 중 마지막 64 KiB"
	lastLines      = "last {0} of {1} lines" + ko + "{1}줄 중 마지막 {0}줄"
	someCalls      = "{0} of {1} calls" + ko + "호출 {1}개 중 {0}개"
	notShown       = "Not shown: {0}" + ko + "생략: {0}"
	andOthers      = "{0} and {1} more" + ko + "{0} 외 {1}개"
	overviewName   = "overview" + ko + "전체 보기"
	wholeGrid      = "all of it" + ko + "전체"
	goesToStep     = "{0} · go to step {1}" + ko + "{0} · {1}단계로"
	tapHelp        = "Click or tap a cell to go to the step that wrote it." + ko + "칸을 누르면 그 값을 쓴 단계로 갑니다."
)

// The quiz.
const (
	scoreName   = "right first time" + ko + "한 번에 맞힘"
	thatIsRight = "Right!" + ko + "정답!"
	notThat     = "Not {0}." + ko + "{0~은} 오답입니다."
	noQuestion  = "The next question is a few steps on." + ko + "다음 문제는 몇 단계 뒤에 나옵니다."
	goOn        = "Go on" + ko + "계속"
	showMe      = "Show me" + ko + "답 보기"
	finalScore  = "The end. You had {0} of {1} right first time." + ko + "끝났습니다. {1}문제 중 {0}문제를 한 번에 맞혔습니다."
	startAgain  = "Start again" + ko + "처음부터"
)

const outputName = "output" + words.Ko + "출력"
