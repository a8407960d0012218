package preprocess

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

// Unsupported names something that real compilers have and we lack.
const Unsupported words.Phrase = "{0} is not supported here. The lab “Your program's trace” can draw a program that you compile yourself" + ko +
	"{0~은} 여기서 지원하지 않습니다. 직접 컴파일한 프로그램은 “내 프로그램의 트레이스” 랩에서 그릴 수 있습니다"

// TooManyArguments is for a list that is longer than token.MaxArguments.
const TooManyArguments words.Phrase = "this list has more than {0} arguments or parameters" + ko + "인수나 매개변수가 {0}개보다 많습니다"

const (
	nestsTooDeep     words.Phrase = "macros or included files nest more than {0} deep here" + ko + "매크로나 포함한 파일이 {0}겹보다 깊게 중첩됩니다"
	growsTooLong     words.Phrase = "the program grows too long as its macros and files are expanded" + ko + "매크로와 파일을 펼치면 프로그램이 너무 길어집니다"
	lacksEndif       words.Phrase = "this #if has no #endif" + ko + "이 #if에 맞는 #endif가 없습니다"
	lacksIf          words.Phrase = "this #{0} has no #if before it" + ko + "이 #{0} 앞에 #if가 없습니다"
	badCondition     words.Phrase = "the condition of this #if cannot be read" + ko + "이 #if의 조건을 읽을 수 없습니다"
	unknownDirective words.Phrase = "{0} is no directive; {1}" + ko + "{0~은} 전처리 지시문이 아닙니다. {1}"
	missingFile      words.Phrase = "the file {0} is missing; add it after a line // file: {1}" + ko + "{0} 파일이 없습니다. // file: {1} 줄을 쓰고 그 아래에 붙여 넣으세요"
	misspeltHeader   words.Phrase = "there is no header <{0}> here; did you mean <{1}>?" + ko + "<{0}> 헤더는 여기에 없습니다. 혹시 <{1}>인가요?"
	lacksMacroName   words.Phrase = "#define needs a name" + ko + "#define 뒤에 이름이 필요합니다"
	openArguments    words.Phrase = "the ( after the macro {0} is never closed" + ko + "매크로 {0} 뒤의 여는 괄호가 닫히지 않았습니다"
	wrongArguments   words.Phrase = "the macro {0} takes {1#argument}, but is given {2}" + ko + "매크로 {0}의 인수는 {1}개인데 {2}개를 주었습니다"
	cannotPaste      words.Phrase = "## cannot join {0} and {1} into one word" + ko + "##으로 {0~과} {1~을} 한 낱말로 이을 수 없습니다"
)
