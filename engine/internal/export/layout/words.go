package layout

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const stepOf words.Phrase = "Step {0} of {1}" + words.Ko + "{0} / {1} 단계"

const pageOf words.Phrase = "Page {0} of {1}" + words.Ko + "{0} / {1} 페이지"
