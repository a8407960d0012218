package instrument

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

const (
	tooLong      = "a solution may be at most {0} KB" + ko + "풀이 코드는 {0}KB까지만 됩니다"
	notUTF8      = "this line is not UTF-8; save the file as UTF-8, or paste its text" + ko + "UTF-8이 아닌 글자가 있습니다. 파일을 UTF-8로 저장하거나 내용을 붙여 넣으세요"
	noLanguage   = "this does not look like C++ or Python; paste a whole solution" + ko + "C++나 Python 코드가 아닌 것 같습니다. 풀이 코드 전체를 붙여 넣으세요"
	isTrace      = "this is a program's output, which needs no helper" + ko + "프로그램의 출력이어서 헬퍼가 필요 없습니다"
	hasHelper    = "the helper is already inside; run this file, or paste your original solution" + ko + "이미 헬퍼가 들어 있습니다. 이 파일을 그대로 실행하거나 원래 풀이를 붙여 넣으세요"
	noMain       = "there is no main; add one that calls your function, such as int main() { solution(5); }" + ko + "main 함수가 없습니다. int main() { solution(5); }처럼 함수를 호출하는 main을 추가하세요"
	neverCalled  = "nothing calls {0}; add a last line such as print({0}(5))" + ko + "{0} 함수를 호출하는 곳이 없습니다. 맨 끝에 print({0}(5)) 같은 줄을 추가하세요"
	unmatched    = "{0} has no matching bracket; is the solution whole?" + ko + "짝이 맞지 않는 괄호가 있습니다: {0}. 코드가 잘리지 않았는지 확인하세요"
	nestedDeeply = "statements may be nested at most {0} deep" + ko + "문장은 {0}단계까지만 중첩할 수 있습니다"
)
