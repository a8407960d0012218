package autodraw

import (
	"github.com/stepgrid/stepgrid/engine/internal/base/words"
	"github.com/stepgrid/stepgrid/engine/internal/program/views"
)

const ko = words.Ko

var kindNames = map[views.Kind]words.Phrase{
	views.VariableKind: "variable" + ko + "변수",
	views.ArrayKind:    "array" + ko + "배열",
	views.BarsKind:     "bars" + ko + "막대",
	views.StringKind:   "string" + ko + "문자열",
	views.GridKind:     "grid" + ko + "격자",
	views.StackKind:    "stack" + ko + "스택",
	views.QueueKind:    "queue" + ko + "큐",
	views.HeapKind:     "heap" + ko + "힙",
	views.MapKind:      "map" + ko + "맵",
	views.SetKind:      "set" + ko + "집합",
	views.RecordKind:   "record" + ko + "레코드",
	views.GraphKind:    "graph" + ko + "그래프",
	views.ForestKind:   "forest" + ko + "포레스트",
	views.TreeKind:     "tree" + ko + "트리",
	views.ListKind:     "linked list" + ko + "연결 리스트",
	views.CallsKind:    "call tree" + ko + "호출 트리",
}

const (
	opening     = "The program is about to start." + ko + "프로그램을 시작합니다."
	inputIsRead = "The input has been read, and the work begins." + ko + "입력을 모두 읽었습니다. 이제 풀이를 시작합니다."
	inputGoesOn = "The work begins, and the rest of the input is read as it goes." + ko + "이제 풀이를 시작합니다. 나머지 입력은 진행하면서 읽습니다."
	withOthers  = "with {0}" + ko + "{0} 포함"
	markedName  = "Marked" + ko + "표시"
	goodName    = "Good" + ko + "성공"
	badName     = "Bad" + ko + "실패"
	depthName   = "depth" + ko + "깊이"
	callsName   = "calls" + ko + "호출 수"
	moreValues  = "{0} more" + ko + "외 {0}개"
)

// What an author is offered.
const (
	drawAs      = "Draw as: {0}" + ko + "{0~으로} 그리기"
	drawApart   = "Draw {0} on its own" + ko + "{0} 따로 그리기"
	drawOn      = "Draw it on {0}" + ko + "{0} 위에 그리기"
	rootAt      = "Take cell {0} for the root" + ko + "{0}번 칸을 루트로"
	transpose   = "Swap rows and columns" + ko + "행과 열 바꾸기"
	showWaiting = "Show what waits in {0}" + ko + "{0}에서 대기 중인 곳 표시"
	hideWaiting = "Do not show what waits" + ko + "대기 중인 곳 표시하지 않기"
	addPointer  = "Add the pointer {0}" + ko + "‘{0}’ 포인터 추가"
	dropPointer = "Remove the pointer {0}" + ko + "‘{0}’ 포인터 빼기"
)

var colourNames = map[colouring]words.Phrase{
	plain: "No colours" + ko + "색 없이",
	heat:  "Colour by size" + ko + "크기에 따라 색칠",
	asMap: "Colour as a map with walls" + ko + "벽이 있는 지도로 색칠",
	tiles: "One colour for each value" + ko + "값마다 다른 색으로",
}

// What is wrong with the option show.
const (
	takesNoWords   = "{0} takes no words after its name" + ko + "{0} 뒤에는 아무것도 쓸 수 없습니다"
	notThatKind    = "{0} cannot be drawn as {1}; it can be: {2}" + ko + "{0~은} {1~으로} 그릴 수 없습니다. 가능한 것: {2}"
	notThatValue   = "{0} cannot follow {1}= for {2}; {3}" + ko + "{2}의 {1}= 뒤에는 {0~을} 쓸 수 없습니다. {3}"
	unknownWord    = "{0} cannot follow {1}; {2}" + ko + "{1} 뒤에는 {0~을} 쓸 수 없습니다. {2}"
	noSuchVariable = "the program has no variable {0}; {1}" + ko + "프로그램에 {0} 변수가 없습니다. {1}"
	notLabels      = "{0} is no string or array, so it cannot label {1}" + ko + "{0~은} 문자열이나 배열이 아니어서 {1}의 이름표가 될 수 없습니다"
)
