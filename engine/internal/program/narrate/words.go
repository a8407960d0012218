package narrate

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

// Clauses have no full stop, so that they can be joined.

// What a test finds.
const (
	theValue   = "The value" + ko + "값"
	is         = "{0} is {1}" + ko + "{0~은} {1}입니다"
	isNot      = "{0} is {1}, not {2}" + ko + "{0~은} {2~이} 아니라 {1}입니다"
	isSame     = "{0} is {1}, the same as {2}" + ko + "{0~은} {1~으로} {2~과} 같습니다"
	differs    = "{0} is {1}, but {2}" + ko + "{0~은} {1~으로} {2~과} 다릅니다"
	isLess     = "{0} is {1}, less than {2}" + ko + "{0~은} {1~으로} {2}보다 작습니다"
	isAtMost   = "{0} is {1}, no more than {2}" + ko + "{0~은} {1~으로} {2} 이하입니다"
	isMore     = "{0} is {1}, more than {2}" + ko + "{0~은} {1~으로} {2}보다 큽니다"
	isAtLeast  = "{0} is {1}, no less than {2}" + ko + "{0~은} {1~으로} {2} 이상입니다"
	isIn       = "{0} is in {1}" + ko + "{1}에 {0~이} 있습니다"
	isNotIn    = "{0} is not in {1}" + ko + "{1}에 {0~이} 없습니다"
	isEmpty    = "{0} is empty" + ko + "{0~이} 비어 있습니다"
	isNotEmpty = "{0} is not empty" + ko + "{0~이} 비어 있지 않습니다"
	isOutside  = "{0} is out of range" + ko + "{0~은} 범위를 벗어납니다"
	therefore  = "{0}, so {1}" + ko + "{0}. 그래서 {1}"
)

// What a step does.
const (
	becomes        = "{0} becomes {1}" + ko + "{0~이} {1~이} 됩니다"
	itBecomes      = "it becomes {0}" + ko + "{0~이} 됩니다"
	becomesFrom    = "{0} becomes {1}, from {2}" + ko + "{2~을} 읽습니다. {0~은} {1~이} 됩니다"
	nowAre         = "Now {0}" + ko + "이제 {0}입니다"
	pointsTo       = "{0} points to {1}" + ko + "{0~이} {1~을} 가리킵니다"
	changePlaces   = "{0} and {1} change places" + ko + "{0~과} {1~을} 맞바꿉니다"
	staysPut       = "{0} stays where it is" + ko + "{0~은} 제자리에 남습니다"
	movesToEnd     = "{0} moves to the end of {1}" + ko + "{0~을} {1}의 맨 뒤로 옮깁니다"
	joins          = "{0} joins {1}" + ko + "{1}에 {0~을} 넣습니다"
	goesInAs       = "{0} goes in as {1}" + ko + "{1} 자리에 {0~을} 끼워 넣습니다"
	leaves         = "{0} leaves {1}" + ko + "{1}에서 {0~을} 꺼냅니다"
	isFilled       = "{0} is filled with {1}" + ko + "{0} 전체를 {1~으로} 채웁니다"
	startsAfresh   = "{0} is cleared" + ko + "{0~을} 비웁니다"
	isDeleted      = "{0} is gone" + ko + "{0~이} 없어집니다"
	isUnmarked     = "{0} loses its mark" + ko + "{0}의 표시를 지웁니다"
	isNoted        = "{0} is marked" + ko + "{0}에 표시를 합니다"
	isGood         = "{0} is marked as good" + ko + "{0~을} 성공으로 표시합니다"
	isBad          = "{0} is marked as bad" + ko + "{0~을} 실패로 표시합니다"
	moreChanges    = "The step makes {0#more change}" + ko + "그 밖에 {0}가지를 더 바꿉니다"
	isCalled       = "{0} is called" + ko + "{0~을} 호출합니다"
	returns        = "{0} returns {1}" + ko + "{0~이} {1~을} 반환합니다"
	remembers      = "{0} returns {1} at once, as it did before" + ko + "{0~이} 전에 구한 {1~을} 바로 반환합니다"
	ends           = "{0} returns" + ko + "{0~이} 끝납니다"
	loopEnds       = "The loop ends" + ko + "반복을 끝냅니다"
	loopGoesOn     = "The loop goes on to its next turn" + ko + "다음 반복으로 넘어갑니다"
	prints         = "The program prints {0}" + ko + "{0~을} 출력합니다"
	printsLines    = "The program prints {0} and {1#more line}" + ko + "{0} 외 {1}줄을 출력합니다"
	readsValues    = "The program looks at {0}" + ko + "{0~을} 읽습니다"
	readsInput     = "The program reads its input" + ko + "입력을 읽습니다"
	readsFromInput = "The input gives {0}" + ko + "입력에서 {0~을} 읽습니다"
	lineRuns       = "Line {0} runs" + ko + "{0}번째 줄을 실행합니다"
	andMore        = "{0} and {1} more" + ko + "{0} 외 {1}개"
)

// The quiz.
const (
	askWrite    = "What is written to {0} next?" + ko + "다음에 {0}에 쓸 값은?"
	askArgument = "What is {0} in the next call?" + ko + "다음 호출에서 {0}의 값은?"
	askPush     = "What is pushed onto {0} next?" + ko + "다음에 {0}에 넣을 값은?"
	askPop      = "What leaves {0} next?" + ko + "다음에 {0}에서 꺼낼 값은?"
	askReturn   = "What does {0} return?" + ko + "{0}의 반환값은?"
)
