package puzzles

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

const (
	inputLabel   = "Input" + ko + "입력"
	pitfallLabel = "Pitfall" + ko + "흔한 실수"
	pitfallHelp  = "Runs a mistaken program beside the right one. Playback stops where they part." + ko + "잘못된 프로그램을 올바른 프로그램과 나란히 실행합니다. 둘이 갈라지는 곳에서 재생이 멈춥니다."
	noPitfall    = "None" + ko + "없음"
	pitfallTitle = "Pitfall: {0}" + ko + "실수: {0}"
	postsExample = "The judge's example" + ko + "문제의 예제"
	editCode     = "Edit this code" + ko + "이 코드 고쳐 보기"
	answerName   = "Answer" + ko + "답"
)

// A mistaken program beside the right one.
const (
	rightName      = "Right" + ko + "올바른 코드"
	wrongName      = "Mistaken" + ko + "잘못된 코드"
	rightOne       = "Right one:" + ko + "올바른 코드:"
	wrongOne       = "Mistaken one:" + ko + "잘못된 코드:"
	theyPart       = "They part here." + ko + "여기서 갈립니다."
	callCount      = "({0#call})" + ko + "(호출 {0}번)"
	prints         = "prints {0}" + ko + "출력 {0}"
	crashes        = "crashes" + ko + "비정상 종료"
	isStopped      = "runs too long" + ko + "시간 초과"
	partAt         = "The two programs part at step {0}." + ko + "두 프로그램은 {0}단계에서 갈립니다."
	neverPart      = "This input does not show the mistake: each program {0}." + ko + "이 입력으로는 실수가 드러나지 않습니다. 두 코드의 결과가 같습니다({0})."
	outcomesDiffer = "The right program {0}. The mistaken one {1}." + ko + "올바른 코드의 결과는 ‘{0}’, 잘못된 코드의 결과는 ‘{1}’입니다."
	costsMore      = "Each program {0}, but the right one takes {1#call} and the mistaken one {2}." + ko + "결과는 같지만({0}) 호출은 올바른 코드가 {1}번, 잘못된 코드가 {2}번입니다."
	luckyThisTime  = "They went different ways, but with this input each {0}." + ko + "과정은 달랐지만 이 입력에서는 결과가 같습니다({0})."
)

const (
	parensTitle         = "Brackets" + ko + "올바른 괄호"
	parensSummary       = "A stack pairs the brackets of a string (Programmers 12909)" + ko + "스택으로 괄호의 짝을 맞춥니다 (프로그래머스 12909)"
	parensEvent         = "empty stack, or parting" + ko + "스택이 비거나 갈리는 곳"
	parensHelp          = "Up to 10 million of ( and ). Spaces, and quotes round the whole, are skipped." + ko + "( 와 ) 를 1천만 개까지 씁니다. 공백과 양 끝의 따옴표는 건너뜁니다."
	parensExample       = "Each opening bracket waits on the stack for its partner." + ko + "여는 괄호가 스택에서 짝을 기다립니다."
	nestedTitle         = "One left open" + ko + "닫히지 않은 괄호"
	nestedSummary       = "Pairs inside pairs, and one bracket that is never closed." + ko + "괄호 안의 괄호, 그리고 끝내 닫히지 않는 괄호 하나."
	noEmptyCheckTitle   = "No empty check" + ko + "빈 스택 검사 누락"
	noEmptyCheckSummary = "It reads the top of an empty stack." + ko + "빈 스택의 top을 읽습니다."
	swappedAndTitle     = "Swapped &&" + ko + "&& 순서 바뀜"
	swappedAndSummary   = "The check is there, but on the side that runs second." + ko + "검사는 있지만 나중에 계산되는 쪽에 있습니다."
	noFinalCheckTitle   = "No final check" + ko + "마지막 검사 누락"
	noFinalCheckSummary = "A bracket is left on the stack, and the string passes." + ko + "스택에 괄호가 남았는데도 통과합니다."
	stackName           = "stack" + ko + "스택"
	waitingName         = "On the stack" + ko + "스택에 있음"
	pairName            = "Pair" + ko + "짝"
)

const (
	minMaxTitle        = "Min and max" + ko + "최댓값과 최솟값"
	minMaxSummary      = "Characters become numbers, which are sorted (Programmers 12939)" + ko + "문자를 수로 바꾼 뒤 정렬합니다 (프로그래머스 12939)"
	minMaxEvent        = "number, or parting" + ko + "수가 끝나거나 갈리는 곳"
	minMaxHelp         = "Up to 10 million integers of any size, with spaces between." + ko + "정수를 공백으로 구분해 1천만 개까지 씁니다. 크기에는 제한이 없습니다."
	minMaxExample      = "Each space turns the characters before it into a number." + ko + "공백을 만날 때마다 앞의 문자들이 수가 됩니다."
	signsTitle         = "Signs and digits" + ko + "음수와 여러 자리 수"
	signsSummary       = "A minus and several digits gather into one number." + ko + "부호와 여러 숫자가 모여 수 하나가 됩니다."
	singleDigitTitle   = "One digit a number" + ko + "한 글자씩 변환"
	singleDigitSummary = "10 is read as 1 and 0." + ko + "10을 1과 0으로 읽습니다."
	stringSortTitle    = "Sorting text" + ko + "문자열 정렬"
	stringSortSummary  = "As text, 10 comes before 9." + ko + "문자열로 비교하면 10이 9보다 앞에 옵니다."
	asRead             = "as read" + ko + "읽은 순서"
	asSorted           = "sorted" + ko + "정렬 후"
	placedName         = "Sorted into place" + ko + "자리를 찾음"
)

const (
	downhillTitle    = "Downhill" + ko + "내리막 길"
	downhillSummary  = "A search with a memo counts the falling paths across a map (BOJ 1520)" + ko + "메모이제이션 DFS로 내리막 경로를 셉니다 (백준 1520)"
	downhillEvent    = "goal, memo hit or parting" + ko + "도착, 메모 적중, 갈리는 곳"
	downhillHelp     = "Rows and columns, each up to 1000, then the heights: any 32-bit integers." + ko + "행 수와 열 수(각각 1000까지), 이어서 높이를 씁니다. 높이는 32비트 정수입니다."
	downhillExample  = "The map, the memo and the calls, side by side." + ko + "지도, 메모, 호출 트리를 나란히 봅니다."
	slopeTitle       = "A slope with two rocks" + ko + "바위가 있는 비탈"
	slopeSummary     = "Many paths share their ends, and the memo counts each end once." + ko + "여러 경로가 뒷부분을 공유하고, 메모 덕분에 한 번만 셉니다."
	noMemoTitle      = "No memo" + ko + "메모 없음"
	noMemoSummary    = "Every path is walked, and the calls multiply." + ko + "모든 경로를 일일이 걸어 호출이 불어납니다."
	zeroTitle        = "0 as unvisited" + ko + "0을 미방문으로"
	zeroSummary      = "A dead end counts 0 paths, so it is searched again and again." + ko + "막힌 길은 경로가 0개라서 몇 번이고 다시 탐색합니다."
	boundTitle       = "> for >=" + ko + ">= 대신 >"
	boundSummary     = "It steps into a column outside the map, and gets away with it." + ko + "지도 밖의 열에 들어가지만 운 좋게 답은 맞습니다."
	wrongCellTitle   = "The wrong cell" + ko + "엉뚱한 칸 출력"
	wrongCellSummary = "The answer gathers at the start, not at the goal." + ko + "답은 도착점이 아니라 출발점에 모입니다."
	heightsName      = "heights" + ko + "높이"
	memoName         = "paths to the goal" + ko + "도착점까지의 경로 수"
	onPathName       = "Open call" + ko + "진행 중인 호출"
)

const (
	pinaryTitle   = "Pinary numbers" + ko + "이친수"
	pinarySummary = "Why binary numbers with no 11 are counted by Fibonacci's rule (BOJ 2193)" + ko + "11이 없는 이진수의 개수가 피보나치 수인 이유 (백준 2193)"
	pinaryEvent   = "answer, or parting" + ko + "답 또는 갈리는 곳"
	pinaryHelp    = "N, the number of digits, from 1 to 10000." + ko + "자릿수 N입니다. 1부터 10000까지 씁니다."
	pinaryExample = "There are two of three digits: 100 and 101." + ko + "세 자리 이친수는 100과 101, 두 개입니다."
	sevenTitle    = "Seven digits" + ko + "일곱 자리"
	sevenSummary  = "All thirteen, grouped by how they end." + ko + "열세 개 전부를 끝자리에 따라 나눕니다."
	ninetyTitle   = "Ninety digits" + ko + "아흔 자리"
	ninetySummary = "The judge's largest, whose answer has 19 digits." + ko + "문제의 최대 입력입니다. 답은 19자리입니다."
	int32Title    = "A 32-bit int" + ko + "32비트 int"
	int32Summary  = "The count wraps round at 47 digits." + ko + "47자리에서 값이 넘쳐 음수가 됩니다."
	groupsName    = "the numbers themselves" + ko + "이친수 목록"
	noNumbersYet  = "None has been counted yet." + ko + "아직 세지 않았습니다."
	onlyNumber    = "The only one of {0#digit}:" + ko + "{0}자리는 하나뿐입니다."
	endsIn        = "Ending in {0}" + ko + "끝자리 {0}"
	andMore       = "and {0} more" + ko + "외 {0}개"
	andSoOn       = "and so on" + ko + "이하 생략"
)

const (
	coinsTitle        = "Coins" + ko + "동전 2"
	coinsSummary      = "A table, filled coin by coin, finds the fewest that make an amount (BOJ 2294)" + ko + "동전마다 표를 고쳐 가며 최소 동전 수를 찾습니다 (백준 2294)"
	coinsEvent        = "coin, or parting" + ko + "동전 또는 갈리는 곳"
	coinsHelp         = "n up to 1000 and k up to 1000000, then n coins." + ko + "n(1000까지)과 k(1000000까지), 이어서 동전 n개의 가치를 씁니다."
	coinsExample      = "Each coin lowers some costs, and the answer is traced back." + ko + "동전마다 표의 값이 줄어들고, 끝에서 답을 거꾸로 따라갑니다."
	impossibleTitle   = "No way to pay" + ko + "만들 수 없는 금액"
	impossibleSummary = "Even coins never make an odd amount." + ko + "짝수 동전으로는 홀수 금액을 만들 수 없습니다."
	greedyTitle       = "Greedy" + ko + "그리디"
	greedySummary     = "The largest coin first takes 4 coins for 15, not 3." + ko + "큰 동전부터 쓰면 15원에 3개가 아니라 4개가 듭니다."
	intMaxTitle       = "INT_MAX for INF" + ko + "INF를 INT_MAX로"
	intMaxSummary     = "One more than the largest int is the least, and wins every min." + ko + "int의 최댓값에 1을 더하면 최솟값이 되어 min을 모두 이깁니다."
	fewestName        = "fewest coins for each amount" + ko + "금액별 최소 동전 수"
	paidName          = "the answer's coins" + ko + "답에 쓰인 동전"
	tracedName        = "Traced back" + ko + "역추적"
)

// Reading a sample.
const (
	linesJoined  = "The {0} lines were read as one string." + ko + "{0}줄을 이어서 문자열 하나로 읽었습니다."
	secondSample = "a second sample starts here, after the one at line {0}; keep only the one that you mean" + ko + "{0}번째 줄의 예제에 이어 두 번째 예제가 시작됩니다. 쓰려는 예제 하나만 남기세요"
	aboveHeading = "{0} stands above the input's heading on line {1}; move it below, or delete it" + ko + "{1}번째 줄의 입력 제목보다 위에 데이터가 있습니다. 아래로 옮기거나 지우세요: {0}"
)
