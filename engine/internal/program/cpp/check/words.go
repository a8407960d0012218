package check

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

// What the grammar wanted.
const (
	aName  words.Phrase = "a name" + ko + "이름"
	aType  words.Phrase = "a type, such as int" + ko + "int 같은 타입"
	aValue words.Phrase = "a value" + ko + "값"
	aBody  words.Phrase = "a function's body" + ko + "함수 본문"
)

// Faults of spelling and grammar.
const (
	expected           words.Phrase = "this place needs {0}, but has {1}" + ko + "여기에는 {0~이} 와야 하는데 {1~이} 있습니다"
	endsEarly          words.Phrase = "the program ends where it needs {0}" + ko + "{0~이} 와야 할 곳에서 프로그램이 끝납니다"
	missingAfter       words.Phrase = "a {0} is missing after {1}" + ko + "{1} 뒤에 {0} 기호가 빠졌습니다"
	missingBefore      words.Phrase = "a {0} is missing before {1}" + ko + "{1} 앞에 {0} 기호가 빠졌습니다"
	neverClosed        words.Phrase = "this {0} is never closed" + ko + "여는 괄호 {0}에 맞는 닫는 괄호가 없습니다"
	neverOpened        words.Phrase = "this {0} closes nothing" + ko + "닫는 괄호 {0}에 맞는 여는 괄호가 없습니다"
	lostBrace          words.Phrase = "The program lacks its last closing brace, so one was added." + ko + "마지막 닫는 중괄호가 없어서 하나를 보탰습니다."
	openComment        words.Phrase = "this comment is never closed with */" + ko + "이 주석이 */로 닫히지 않았습니다"
	openQuote          words.Phrase = "this quote is not closed on its line" + ko + "이 따옴표가 같은 줄에서 닫히지 않았습니다"
	curlyQuote         words.Phrase = "{0} is a curly quote, as word processors make; type a straight one" + ko + "{0} 기호는 문서 편집기가 만드는 둥근 따옴표입니다. 곧은 따옴표로 고치세요"
	strayCharacter     words.Phrase = "the character {0} has no place outside a string or a comment" + ko + "문자 {0~은} 문자열이나 주석 밖에 쓸 수 없습니다"
	badNumber          words.Phrase = "{0} cannot be read as a number" + ko + "{0~을} 수로 읽을 수 없습니다"
	emptyCharacter     words.Phrase = "there is no character between these quotes" + ko + "작은따옴표 사이에 문자가 없습니다"
	longCharacter      words.Phrase = "{0} in single quotes is more than one byte, so it is a number and no text." + ko + "작은따옴표 안의 {0~은} 한 바이트보다 길어서 글자가 아니라 수가 됩니다."
	elseWithoutIf      words.Phrase = "this else follows no if; look for a stray ; or missing braces above it" + ko + "이 else에 맞는 if가 없습니다. 위쪽에 불필요한 세미콜론이나 빠진 중괄호가 없는지 보세요"
	forNeedsSemicolons words.Phrase = "a for loop needs two semicolons in its brackets" + ko + "for 문의 괄호 안에는 세미콜론이 두 개 있어야 합니다"
	nestedFunction     words.Phrase = "{0} is defined inside another function; is a closing brace missing above it?" + ko + "{0} 함수를 다른 함수 안에서 정의했습니다. 위쪽에 닫는 중괄호가 빠지지 않았나요?"
	outsideLoop        words.Phrase = "this {0} is in no loop" + ko + "이 {0} 문은 반복문 안에 있지 않습니다"
	outsideSwitch      words.Phrase = "this label is in no switch" + ko + "이 레이블은 switch 문 안에 있지 않습니다"
	caseTwice          words.Phrase = "the switch has this case already" + ko + "switch 문에 같은 case가 이미 있습니다"
	noLabel            words.Phrase = "this function has no label {0}" + ko + "이 함수에는 {0} 레이블이 없습니다"
	jumpsPast          words.Phrase = "this label skips the making of {0}; put braces round that case" + ko + "이 레이블은 {0}의 초기화를 건너뜁니다. 그 case를 중괄호로 감싸세요"
	listMisplaced      words.Phrase = "a list in braces cannot stand here" + ko + "여기에는 중괄호 목록을 쓸 수 없습니다"
	unexpandedPack     words.Phrase = "a parameter pack must be expanded with ..." + ko + "매개변수 팩은 ...으로 펼쳐야 합니다"
)

// Faults of names.
const (
	undeclared         words.Phrase = "{0} has not been declared{1}" + ko + "{0~이} 선언되지 않았습니다{1}"
	didYouMean         words.Phrase = "; did you mean {0}?" + ko + ". 혹시 {0}인가요?"
	noMember           words.Phrase = "{0} has no member {1}{2}" + ko + "{0}에는 {1} 멤버가 없습니다{2}"
	noLibraryMember    words.Phrase = "{0} has no {1}, or it is not supported here{2}" + ko + "{0}에 {1~이} 없거나 여기서 지원하지 않습니다{2}"
	declaredTwice      words.Phrase = "{0} has been declared here already" + ko + "{0~은} 이미 여기에 선언되어 있습니다"
	definedTwice       words.Phrase = "{0} has been defined already" + ko + "{0~은} 이미 정의되어 있습니다"
	declaredOtherwise  words.Phrase = "{0} has been declared with other types before" + ko + "{0~은} 앞에서 다른 타입으로 선언되었습니다"
	notDeclaredInClass words.Phrase = "the class {1} declares no {0} with these parameters" + ko + "{1} 클래스에는 이런 매개변수를 받는 {0} 선언이 없습니다"
	neverDefined       words.Phrase = "{0} is declared, but its body is nowhere" + ko + "{0~은} 선언만 있고 본문이 없습니다"
	isPrivate          words.Phrase = "{0} is not public in {1}" + ko + "{0~은} {1}의 public 멤버가 아닙니다"
	noObject           words.Phrase = "{0} needs an object, and there is none here" + ko + "{0~을} 쓰려면 객체가 있어야 하는데 여기에는 없습니다"
	notCaptured        words.Phrase = "the lambda does not capture {0}; start it with [&]" + ko + "람다가 {0~을} 캡처하지 않았습니다. [&]로 시작하세요"
	typeAsValue        words.Phrase = "{0} is a type or a namespace, but a value is needed here" + ko + "{0~은} 타입이나 네임스페이스인데 여기에는 값이 와야 합니다"
	mustBeCalled       words.Phrase = "{0} is a function; call it with brackets, as in {0}()" + ko + "{0~은} 함수입니다. {0}()처럼 괄호를 붙여 호출하세요"
	noMain             words.Phrase = "the program has no function main or solution, and no class Solution" + ko + "프로그램에 main 함수도, solution 함수도, Solution 클래스도 없습니다"
	severalEntries     words.Phrase = "the program could start at {0} or at {1}; add a main that calls one" + ko + "{0~과} {1} 중 어디서 시작할지 알 수 없습니다. 하나를 호출하는 main을 넣으세요"
	notJSON            words.Phrase = "{0} takes or gives a {1}, which cannot be written as input or output; add a main that calls it" + ko + "{0~이} 받거나 돌려주는 {1} 타입은 입출력으로 적을 수 없습니다. 이 함수를 호출하는 main을 넣으세요"
)

// Faults of types.
const (
	noSuchType         words.Phrase = "{0} is no type" + ko + "{0~은} 타입이 아닙니다"
	cannotHold         words.Phrase = "the type {0} cannot be used here" + ko + "여기에는 {0} 타입을 쓸 수 없습니다"
	cannotConvert      words.Phrase = "this is {0}, but {1} is needed" + ko + "{1} 타입이 필요한데 {0} 타입을 주었습니다"
	isIncomplete       words.Phrase = "{0} has not been fully defined at this point; a pointer to it would do" + ko + "이 시점에는 {0}의 정의가 끝나지 않았습니다. 포인터라면 쓸 수 있습니다"
	isAbstract         words.Phrase = "no {0} can be made, since its function {1} is pure virtual" + ko + "{1~이} 순수 가상 함수라서 {0} 객체를 만들 수 없습니다"
	isDeleted          words.Phrase = "{0} is deleted for these arguments; an object that owns something can be moved, but not copied" + ko + "이 인수에 대한 {0~은} 삭제된 함수입니다. 자원을 소유한 객체는 복사할 수 없고 이동만 됩니다"
	specialHasType     words.Phrase = "the constructor or destructor {0} must have no type before its name" + ko + "생성자나 소멸자 {0}의 이름 앞에는 타입을 쓰지 않습니다"
	badEnumBase        words.Phrase = "an enum must be based on an integer type" + ko + "enum의 바탕 타입은 정수여야 합니다"
	hasNoMembers       words.Phrase = "{0} is no struct or class, so it has no members" + ko + "{0} 타입은 구조체나 클래스가 아니라서 멤버가 없습니다"
	useArrow           words.Phrase = "this is a pointer ({0}), so write -> in place of the dot" + ko + "포인터({0})이므로 점 대신 ->를 쓰세요"
	useDot             words.Phrase = "this is an object ({0}) and no pointer, so write a dot in place of ->" + ko + "포인터가 아니라 객체({0})이므로 -> 대신 점을 쓰세요"
	notPointer         words.Phrase = "this needs a pointer, but is given {0}" + ko + "포인터가 필요한데 {0} 타입을 주었습니다"
	notArray           words.Phrase = "{0} is no array, so it takes no [ ]" + ko + "{0} 타입은 배열이 아니라서 [ ]를 쓸 수 없습니다"
	notCallable        words.Phrase = "{0} is no function, so it cannot be called" + ko + "{0} 타입은 함수가 아니라서 호출할 수 없습니다"
	notCondition       words.Phrase = "{0} is neither true nor false" + ko + "{0} 타입은 참이나 거짓으로 판단할 수 없습니다"
	notRange           words.Phrase = "a for loop cannot go through {0}" + ko + "for 문으로 {0} 타입을 순회할 수 없습니다"
	indexNotInteger    words.Phrase = "an index must be a whole number, but this is {0}" + ko + "인덱스는 정수여야 하는데 {0} 타입입니다"
	switchNeedsInteger words.Phrase = "a switch needs a whole number or a character, but this is {0}" + ko + "switch에는 정수나 문자가 와야 하는데 {0} 타입입니다"
	noOperator         words.Phrase = "there is no operator {0} for ({1})" + ko + "({1})에 쓸 수 있는 {0} 연산자가 없습니다"
	wrongArrows        words.Phrase = "the arrows point the wrong way: cin takes >>, and cout takes <<" + ko + "화살표 방향이 반대입니다. cin에는 >>를, cout에는 <<를 씁니다"
	notAssignable      words.Phrase = "this can only change a variable, a cell or a field; to compare, write ==" + ko + "변수나 배열의 칸, 필드만 바꿀 수 있습니다. 비교하려면 ==를 쓰세요"
	assignsArray       words.Phrase = "a whole array cannot be assigned to; copy its cells, or use a vector or a string" + ko + "배열에는 통째로 대입할 수 없습니다. 칸마다 복사하거나 vector나 string을 쓰세요"
	changesConstant    words.Phrase = "this is const, so it cannot be changed" + ko + "const라서 바꿀 수 없습니다"
	notConstMember     words.Phrase = "{0} is not const, so it cannot be called on a const object" + ko + "{0~은} const 함수가 아니라서 const 객체에 호출할 수 없습니다"
	hasNoAddress       words.Phrase = "& needs a variable, a cell or a field" + ko + "&는 변수나 배열의 칸, 필드에만 쓸 수 있습니다"
	noFunction         words.Phrase = "{0} cannot be called with ({1})" + ko + "{0~을} ({1}) 인수로 호출할 수 없습니다"
	wrongCount         words.Phrase = "{0} takes {1#argument}, but is given {2}" + ko + "{0}의 인수는 {1}개인데 {2}개를 주었습니다"
	needsOneType       words.Phrase = "{0} needs two values of one type, but is given ({1}); cast one of them" + ko + "{0}에는 같은 타입의 두 값이 필요한데 ({1}) 타입을 주었습니다. 한쪽을 형 변환하세요"
	isAmbiguous        words.Phrase = "more than one {0} suits ({1})" + ko + "({1})에 맞는 {0~이} 둘 이상입니다"
	noConstructor      words.Phrase = "{0} cannot be made from ({1})" + ko + "({1}) 인수로는 {0} 객체를 만들 수 없습니다"
	stringToPrintf     words.Phrase = "{0} cannot take a string; use its c_str(), or cin and cout" + ko + "{0}에는 string을 넘길 수 없습니다. c_str()을 붙이거나 cin과 cout을 쓰세요"
	tooManyValues      words.Phrase = "there are more values here than {0} holds" + ko + "{0}에 담을 수 있는 것보다 값이 많습니다"
	textTooLong        words.Phrase = "this text needs {0} cells with its final zero, but the array has {1}" + ko + "이 문자열은 끝의 널 문자까지 {0}칸이 필요한데 배열은 {1}칸입니다"
	referenceUnbound   words.Phrase = "the reference {0} must be given something to refer to" + ko + "참조 {0}에는 가리킬 대상을 주어야 합니다"
	autoNeedsValue     words.Phrase = "{0} needs one value to take its type from" + ko + "{0}의 타입을 정하려면 값이 하나 필요합니다"
	wrongBinding       words.Phrase = "there are {0} names here, but {1} has {2#part}" + ko + "이름은 {0}개인데 {1}의 요소는 {2}개입니다"
	returnsNothing     words.Phrase = "{0} must return a value of the type {1}" + ko + "{0~은} {1} 타입의 값을 돌려주어야 합니다"
	returnsFromVoid    words.Phrase = "{0} is void, so it cannot return a value" + ko + "{0~은} void 함수라서 값을 돌려줄 수 없습니다"
	resultUnknown      words.Phrase = "{0} is called before its result's type is known; write that type, as in -> int" + ko + "{0}의 반환 타입을 알기 전에 호출했습니다. -> int처럼 타입을 적으세요"
	notConstant        words.Phrase = "this must be a constant whole number" + ko + "여기에는 정수 상수가 와야 합니다"
	lengthNotInteger   words.Phrase = "an array's length must be a whole number, but this is {0}" + ko + "배열의 길이는 정수여야 하는데 {0} 타입입니다"
	lengthNotConstant  words.Phrase = "this array's length must be a constant; use const, or a vector" + ko + "이 배열의 길이는 상수여야 합니다. const를 붙이거나 vector를 쓰세요"
	lengthMissing      words.Phrase = "the array {0} needs a length" + ko + "배열 {0}의 길이가 필요합니다"
	negativeLength     words.Phrase = "an array's length cannot be negative" + ko + "배열의 길이는 음수일 수 없습니다"
	arrayTooLarge      words.Phrase = "this is far too large for any memory" + ko + "어떤 메모리에도 담을 수 없을 만큼 큽니다"
	assertionFails     words.Phrase = "this static_assert fails" + ko + "이 static_assert가 성립하지 않습니다"
	needsArguments     words.Phrase = "{0} needs its types in angle brackets, as in {0}<int>" + ko + "{0}에는 {0}<int>처럼 꺾쇠 안에 타입을 적어야 합니다"
	tooManyArguments   words.Phrase = "{0} has too many arguments in its angle brackets; allocators are not supported here" + ko + "{0}의 꺾쇠 안에 인수가 너무 많습니다. 할당자는 여기서 지원하지 않습니다"
	wrongArgumentKind  words.Phrase = "{0} is given a value for a type, or a type for a value" + ko + "{0}에 타입 대신 값을, 또는 값 대신 타입을 주었습니다"
	inTheLibrary       words.Phrase = "in the library code that this uses, {0}" + ko + "여기서 쓰는 라이브러리 코드에서 {0}"
)

// Limits.
const (
	nestsTooDeep words.Phrase = "the code nests more than {0} deep here" + ko + "코드가 여기서 {0}겹보다 깊게 중첩됩니다"
	tooLong      words.Phrase = "this expression is too long; split it into several statements" + ko + "식이 너무 깁니다. 여러 문장으로 나누세요"
	tooComplex   words.Phrase = "the types and templates here are too complex to work out" + ko + "여기의 타입과 템플릿이 너무 복잡해서 풀 수 없습니다"
)

// What is not supported.
const (
	memberPointers    words.Phrase = "a pointer to a member" + ko + "멤버 포인터"
	bitFields         words.Phrase = "a bit-field" + ko + "비트 필드"
	severalBases      words.Phrase = "a class with several bases" + ko + "다중 상속"
	virtualBases      words.Phrase = "a virtual base class" + ko + "가상 상속"
	looseUnions       words.Phrase = "this use of a nameless union" + ko + "이름 없는 공용체의 이런 사용"
	functionTry       words.Phrase = "a try in place of a function's body" + ko + "함수 본문을 대신하는 try"
	templateTemplates words.Phrase = "a template as a template's parameter" + ko + "템플릿 템플릿 매개변수"
	wideText          words.Phrase = "text of wide characters" + ko + "와이드 문자열"
	objectInWhile     words.Phrase = "declaring an object in a while loop's test" + ko + "while 조건 안의 객체 선언"
	jumpIntoBlock     words.Phrase = "a jump into the middle of a block" + ko + "블록 한가운데로 들어가는 점프"
)
