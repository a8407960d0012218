package console

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

const (
	notAKey    words.Phrase = "{0} is neither a key nor a wait; {1}" + ko + "{0~은} 키도 대기 시간도 아닙니다. {1}"
	didYouMean words.Phrase = "did you mean {0}?" + ko + "{0} 아닌가요?"
	keysAdvice words.Phrase = "write names such as Enter or Left, single characters, and waits such as 250ms, with spaces between" +
		ko + "Enter나 Left 같은 이름, 글자 하나, 250ms 같은 대기 시간을 띄어서 적으세요"
	clickAdvice words.Phrase = "write a click as Click:12,5, with a column and a row from 0 to 255" + ko + "클릭은 Click:12,5처럼 0부터 255까지의 열과 행으로 적으세요"
	tooLong     words.Phrase = "the waits add up to more than the limit of an hour" + ko + "대기 시간의 합이 한도인 1시간을 넘습니다"
)
