package rules

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

// Bad input.
const (
	aNumber        = "a number" + ko + "정수"
	aCoin          = "a coin" + ko + "동전의 가치"
	aHeight        = "a height" + ko + "높이"
	aRowCount      = "the number of rows" + ko + "행 수"
	aColumnCount   = "the number of columns" + ko + "열 수"
	notNumber      = "{0} is not a whole number" + ko + "정수가 아닙니다: {0}"
	notBracket     = "{0} is not a round bracket; it comes after {1#bracket}" + ko + "괄호 {1}개 다음에 소괄호가 아닌 문자가 있습니다: {0}"
	noBrackets     = "there are no brackets; for the empty string, write \"\"" + ko + "괄호가 없습니다. 빈 문자열은 \"\"로 쓰세요"
	outOfBounds    = "{0} must be from {1} to {2}, not {3}" + ko + "{0~은} {1} 이상 {2} 이하여야 합니다: {3}"
	endsEarly      = "the input ends where {0} should be" + ko + "{0~이} 와야 하는데 입력이 끝났습니다"
	leftOver       = "{0} is one too many: {1}" + ko + "{0~이} 남습니다. {1}"
	onlyN          = "the input is N alone" + ko + "입력은 N 하나뿐입니다"
	tooFewCoins    = "n is {0}, but the input ends after {1#coin}" + ko + "n은 {0}인데 동전 {1}개만 있고 입력이 끝났습니다"
	allCoinsRead   = "n is {0}" + ko + "n은 {0}입니다"
	tooFewHeights  = "the map has {0#cell}, but the input ends after {1#height}" + ko + "지도는 {0}칸인데 높이 {1}개만 있고 입력이 끝났습니다"
	allHeightsRead = "the map has {0#cell}" + ko + "지도는 {0}칸입니다"
	secondString   = "a second string starts here, after the one on line {0}; keep only the one that you mean" + ko + "{0}번째 줄의 문자열에 이어 두 번째 문자열이 시작됩니다. 쓰려는 것 하나만 남기세요"
	tooManyItems   = "the input may hold {0} at most" + ko + "입력은 {0}개까지 가능합니다"
)

const (
	longAnswer  = "{0}…{1} ({2} digits)" + ko + "{0}…{1}({2}자리)"
	readSoFar   = "{0} of {1} characters read" + ko + "문자 {1}개 중 {0}개를 읽었습니다"
	sortedSoFar = "{0} of {1} numbers sorted" + ko + "수 {1}개 중 {0}개를 정렬했습니다"
	coinsSoFar  = "{0} of {1} coins tried" + ko + "동전 {1}개 중 {0}개를 써 봤습니다"
	askAnswer   = "What does the program print?" + ko + "프로그램이 출력하는 값은?"
	askCell     = "What is {0}?" + ko + "{0}의 값은?"
)

// Parens.
const (
	parensStart    = "The string has {0#bracket}. Each ( will wait on the stack until a ) closes it." + ko + "괄호는 {0}개입니다. 여는 괄호는 닫는 괄호를 만날 때까지 스택에서 기다립니다."
	nextBracket    = "The next character, s[{0}], is {1}" + ko + "다음 문자: s[{0}] = {1}"
	stackIsEmpty   = "The stack is empty, so the left of && is false, and its right is never evaluated." + ko + "스택이 비어 &&의 왼쪽이 거짓입니다. 오른쪽은 계산하지 않습니다."
	stackHolds     = "The stack's size is {0}, so the left of && is true, and it is safe to look at the top." + ko + "스택에 {0}개가 있어 &&의 왼쪽이 참입니다. 이제 top을 봐도 안전합니다."
	topIsOpen      = "The top of the stack is an opening bracket." + ko + "스택의 맨 위는 여는 괄호입니다."
	checkedTooLate = "Only now does it check that the stack is not empty. This time, no harm is done." + ko + "이제야 스택이 비었는지 확인합니다. 이번에는 운 좋게 넘어갔습니다."
	pushesOpen     = "s[{0}] opens, so it is pushed. The stack's size is now {1}." + ko + "s[{0}]의 여는 괄호를 스택에 넣습니다. 스택의 크기는 이제 {1}입니다."
	closesPair     = "s[{0}] closes s[{1}], which is popped. The stack's size is now {2}." + ko + "s[{0}]의 닫는 괄호가 s[{1}]의 짝이므로 스택에서 꺼냅니다. 스택의 크기는 이제 {2}입니다."
	nothingToClose = "s[{0}] closes, but the stack is empty: it has no partner. The answer is false." + ko + "s[{0}]의 닫는 괄호는 스택이 비어 있어 짝이 없습니다. 답은 false입니다."
	leftOpen       = "The string ends with {0#bracket} still open on the stack. The answer is false." + ko + "문자열이 끝났는데 스택에 여는 괄호 {0}개가 남았습니다. 답은 false입니다."
	allPaired      = "The string ends and the stack is empty: every bracket has a partner. The answer is true." + ko + "문자열이 끝났고 스택도 비었습니다. 모든 괄호가 짝을 찾았으니 답은 true입니다."
	neverLooks     = "It answers true without a look at the stack, whose size is {0}." + ko + "스택에 {0}개가 있는데 확인하지 않고 true라고 답합니다."
	topOfNothing   = "It asks for the top of an empty stack. There is none, and it crashes." + ko + "빈 스택의 top을 읽습니다. 읽을 것이 없어 프로그램이 죽습니다."
	topComesFirst  = "&& runs its left side first: top of an empty stack. It crashes before the check." + ko + "&&는 왼쪽부터 계산합니다. 검사 전에 빈 스택의 top을 읽어 죽습니다."
	askDepth       = "What is the stack's size after s[{0}], which is '{1}'?" + ko + "s[{0}]의 '{1}' 문자를 처리한 뒤 스택의 크기는?"
)

// MinMax.
const (
	minMaxStart        = "The numbers are still only characters. A space is added at the end, so that one ends every number." + ko + "숫자는 아직 문자일 뿐입니다. 모든 수가 공백으로 끝나도록 맨 뒤에 공백을 붙입니다."
	nextCharacter      = "The next character, s[{0}], is '{1}'." + ko + "다음 문자는 s[{0}] = '{1}'입니다."
	gathers            = "'{0}' is part of a number, so it joins temp, which is now {1}." + ko + "'{0}' 문자는 수의 일부라서 temp에 붙입니다. 이제 temp는 {1}입니다."
	skipsSpace         = "The space is skipped." + ko + "공백은 건너뜁니다."
	becomesNumber      = "A space ends the number: the text {0} becomes the number {1}." + ko + "공백을 만났으니 문자열 {0~을} 정수 {1~으로} 바꿔 넣습니다."
	digitBecomesNumber = "One digit is taken for a whole number: {0} becomes {1}." + ko + "숫자 한 글자를 수 하나로 보고 {0~을} {1~으로} 바꿉니다."
	staysString        = "A space ends the number, but {0} is kept as text." + ko + "공백을 만났지만 {0~을} 문자열 그대로 넣습니다."
	clearsTemp         = "temp is emptied for the next number." + ko + "다음 수를 위해 temp를 비웁니다."
	sortPlaces         = "The least of those left is {1}, so the sort puts it at index {0}." + ko + "남은 수 중 가장 작은 {1~이} 정렬 후 {0}번 자리에 옵니다."
	stringSortPlaces   = "Text is sorted character by character, so {1} comes at index {0}." + ko + "문자열은 한 글자씩 사전순으로 비교하므로 {0}번 자리에 {1~이} 옵니다."
	printsEnds         = "The first is {0} and the last is {1}. They are printed as the least and the greatest." + ko + "맨 앞은 {0}, 맨 뒤는 {1}입니다. 이를 최솟값과 최댓값으로 출력합니다."
	askNumber          = "What is added to nums next?" + ko + "다음에 nums에 들어갈 값은?"
	askSorted          = "Which number is sorted to index {0}?" + ko + "정렬 후 {0}번 자리에 올 수는?"
)

// Downhill.
const (
	toRight            = "To the right" + ko + "오른쪽"
	toDown             = "Below" + ko + "아래쪽"
	toLeft             = "To the left" + ko + "왼쪽"
	toUp               = "Above" + ko + "위쪽"
	depthName          = "depth" + ko + "깊이"
	callsName          = "calls" + ko + "호출 수"
	downhillStart      = "Each cell of dp will count the paths from there to the goal. −1 means not visited yet." + ko + "dp의 각 칸에는 그 칸에서 도착점까지 가는 경로의 수를 적습니다. −1은 아직 가 보지 않았다는 뜻입니다."
	noMemoStart        = "The mistaken program writes its counts in dp, but never looks there before it searches." + ko + "잘못된 프로그램은 dp에 값을 적기만 하고, 탐색 전에 확인하지 않습니다."
	zeroStart          = "The mistaken program leaves dp at 0, and takes 0 to mean not visited yet." + ko + "잘못된 프로그램은 dp를 0으로 두고, 0을 아직 가 보지 않았다는 뜻으로 씁니다."
	firstCall          = "The search starts with dfs(0,0)." + ko + "dfs(0,0) 호출로 탐색을 시작합니다."
	offTheMap          = "At ({1}). {0}, the map ends." + ko + "({1})의 {0}은 지도 밖입니다."
	notLower           = "At ({1}). {0} is {2}, which is not lower than {3}." + ko + "({1})의 {0} 높이는 {2}입니다. {3}보다 낮지 않습니다."
	isLower            = "At ({1}). {0} is {2}, which is lower than {3}." + ko + "({1})의 {0} 높이는 {2}입니다. {3}보다 낮습니다."
	callsCell          = "It calls dfs({0}), and waits for the answer." + ko + "dfs({0}) 함수를 호출하고 답을 기다립니다."
	entersStart        = "The search starts at (0,0), at height {1}. Its count starts at 0." + ko + "높이가 {1}인 (0,0)에서 탐색을 시작합니다. 경로 수는 0부터 셉니다."
	entersCell         = "Down from {2} to {1}: dfs({0}) is called for the first time. Its count starts at 0." + ko + "높이 {2}에서 {1~으로} 내려갑니다. 처음 온 칸이라 dfs({0})에서 경로 수를 0부터 셉니다."
	entersPadding      = "({0}) is outside the map. The array is wider, so it reads a 0 there and steps in." + ko + "({0}) 칸은 지도 밖입니다. 배열이 더 넓어서 0을 읽고 그대로 들어갑니다."
	entersAgain        = "({0}) was already counted as {3}, but it is searched all over again." + ko + "({0}) 칸은 이미 구한 값({3})이 있는데도 처음부터 다시 탐색합니다."
	entersDeadEndAgain = "({0}) is a known dead end, but its 0 looks unvisited, so it is searched again." + ko + "({0}) 칸은 막힌 길이지만 0이 미방문처럼 보여 다시 탐색합니다."
	isTheGoal          = "({0}) is the goal: that is one path, so it returns 1." + ko + "({0}) 칸은 도착점입니다. 경로 하나를 찾았으니 1을 반환합니다."
	isRemembered       = "({0}) was counted before, so it returns {1} at once." + ko + "({0}) 칸은 이미 센 적이 있어 {1~을} 바로 반환합니다."
	hasNoMoreWays      = "Every way from ({0}) has been tried, so it returns {1}." + ko + "({0})에서 네 방향을 모두 살폈으니 {1~을} 반환합니다."
	reachesGoal        = "({0}) is the goal: that is one path." + ko + "({0}) 칸은 도착점이라 경로 하나를 찾았습니다."
	hitsMemo           = "Memo hit: ({0}) is known to be {1}, with no search." + ko + "메모 적중: ({0})의 답은 탐색 없이 {1}입니다."
	returnsTo          = "dfs({0}) has tried every way, and returns {1}." + ko + "dfs({0}) 탐색이 끝나 {1~을} 반환합니다."
	returnsNothing     = "({0}) is a dead end, so it returns {1}." + ko + "({0}) 칸은 막힌 길이라 {1}을 반환합니다."
	addsUp             = "Now {0} = {1} + {2} = {3}." + ko + "이제 {0} = {1} + {2} = {3}입니다."
	printsPaths        = "The answer is the count at the start: {0}. It took {1#call}." + ko + "답은 출발점의 경로 수인 {0}입니다. 호출은 {1}번이었습니다."
	printsWrongCell    = "It prints the goal's cell, {0}, which nothing wrote. The answer is in dp[0][0]." + ko + "한 번도 쓰지 않은 도착점의 값({0})을 출력합니다. 답은 dp[0][0]에 있습니다."
	givesUp            = "After {0} calls it is still searching, so it is stopped here." + ko + "{0}번을 호출하고도 끝나지 않아 여기서 멈춥니다."
	askSum             = "dfs({0}) returns. What is {1} then?" + ko + "dfs({0}) 반환 후 {1}의 값은?"
)

// Pinary.
const (
	pinaryStart = "A pinary number starts with 1 and has no 11. dp[i] will count those of i digits, up to {0}." + ko + "이친수는 1로 시작하고 11이 없는 이진수입니다. dp[i]에 i자리 이친수의 개수를 {0}자리까지 적습니다."
	oneDigit    = "With one digit there is only 1, so dp[1] = 1." + ko + "한 자리 이친수는 1뿐이므로 dp[1] = 1입니다."
	twoDigits   = "With two digits there is only 10, as 11 is not allowed. So dp[2] = 1." + ko + "11은 안 되므로 두 자리 이친수는 10뿐입니다. dp[2] = 1입니다."
	addsGroups  = "Each is a shorter one with 0 after it, or with 01: dp[{0}] = {1} + {2} = {3}." + ko + "끝은 0 아니면 01입니다. 0 앞에는 {1}가지, 01 앞에는 {2}가지가 올 수 있어 dp[{0}] = {3}입니다."
	addsLarge   = "Each ends in 0 or in 01, so dp[{0}] = dp[{1}] + dp[{2}] = {3}." + ko + "끝은 0 아니면 01이므로 dp[{0}] = dp[{1}] + dp[{2}] = {3}입니다."
	sumWraps    = "dp[{0}] should be {1}, which 32 bits cannot hold. It wraps to {2}." + ko + "dp[{0}]의 값 {1~은} int 범위를 넘어, 오버플로로 {2~이} 됩니다."
	printsCount = "It prints dp[{0}], the count for N digits: {1}." + ko + "N자리 이친수의 개수인 dp[{0}] = {1~을} 출력합니다."
)

// Coins.
const (
	coinsStart    = "dp[j] will be the fewest coins that make j, up to {0}. So far only 0 can be made: the rest are ∞." + ko + "dp[j]에 j원을 만드는 최소 동전 수를 {0}원까지 적습니다. 아직은 0원만 만들 수 있어 나머지는 ∞입니다."
	greedyStart   = "The greedy program needs no table. It waits while the right one fills its own." + ko + "그리디 프로그램에는 표가 필요 없습니다. 올바른 프로그램이 표를 채우는 동안 기다립니다."
	intMaxStart   = "The mistaken program uses MAX, the largest int, for an amount that cannot be made." + ko + "잘못된 프로그램은 만들 수 없는 금액에 int의 최댓값 MAX를 씁니다."
	takesCoin     = "Next is the coin {0}. It is tried on every amount from {0} up." + ko + "다음은 {0}원 동전입니다. {0}원부터 모든 금액에 써 봅니다."
	coinTooLarge  = "The coin {0} is more than {1}, so it is of no use." + ko + "{0}원 동전은 {1}원보다 커서 쓸 수 없습니다."
	withCoin      = "To make {1} with a {0} takes dp[{2}] + 1 = {3}." + ko + "{0}원 동전을 써서 {1}원을 만들면 dp[{2}] + 1 = {3}개입니다."
	restIsNever   = "A {0} would leave {1}, and dp[{1}] is {2}. One more makes {3}." + ko + "{0}원 동전을 쓰면 {1}원이 남는데 dp[{1}] = {2}입니다. 1을 더하면 {3}입니다."
	lowersCost    = "With a {0}, {1} takes dp[{2}] + 1 = {3}. That beats {4}, so it is written." + ko + "{0}원 동전을 쓰면 {1}원은 dp[{2}] + 1 = {3}개입니다. {4}보다 적으니 바꿔 적습니다."
	keepsCost     = "With a {0}, {1} takes dp[{2}] + 1 = {3}. That is no better, so {4} stays." + ko + "{0}원 동전을 쓰면 {1}원은 dp[{2}] + 1 = {3}개입니다. 더 적지 않으니 {4~을} 그대로 둡니다."
	cannotUseCoin = "A {0} would leave {2}, which cannot be made so far. dp[{1}] stays {4}." + ko + "{0}원 동전을 쓰면 남는 {2}원을 아직 만들 수 없습니다. dp[{1}] = {4} 그대로입니다."
	costWraps     = "dp[{2}] is MAX, and MAX + 1 wraps to {3}, which wins dp[{1}]." + ko + "dp[{2}] = MAX에 1을 더하니 오버플로로 {3~이} 되어 dp[{1}]에 들어갑니다."
	tracesBack    = "Tracing back: dp[{2}] is one less than dp[{1}], so a {0} is in the answer." + ko + "거꾸로 따라갑니다. dp[{2}]의 값이 dp[{1}]보다 1 작으니 {0}원 동전을 쓴 것입니다."
	grabsLargest  = "Greedy takes {0}, the largest coin that fits in {1}. That leaves {2}." + ko + "그리디는 {1}원 이하에서 가장 큰 {0}원 동전을 집습니다. {2}원이 남습니다."
	printsCoins   = "It prints dp[{0}], the fewest coins that make {0}: {1}." + ko + "{0}원을 만드는 최소 동전 수 dp[{0}] = {1~을} 출력합니다."
	cannotPay     = "These coins cannot make {0}, so it prints {1}." + ko + "이 동전들로는 {0}원을 만들 수 없어 {1}을 출력합니다."
	greedyPaid    = "Greedy has made {0} with {1#coin}." + ko + "그리디는 동전 {1}개로 {0}원을 만들었습니다."
	greedyIsStuck = "No coin fits what is left of {0}, so greedy prints {1}." + ko + "{0}원 중 남은 금액에 맞는 동전이 없어 그리디는 {1}을 출력합니다."
	askCost       = "What is dp[{0}] once the coin {1} is tried? (inf for ∞)" + ko + "{1}원 동전을 써 본 뒤 dp[{0}]의 값은? (∞는 inf)"
	askGreedy     = "Which coin does greedy take for {0}?" + ko + "그리디가 {0}원에서 집는 동전은?"
	askCoin       = "Which is the largest coin of the answer for {0}?" + ko + "{0}원의 답에 쓰인 가장 큰 동전은?"
)
