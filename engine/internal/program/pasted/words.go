package pasted

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

const (
	onlyAName      = "{0} is a file's name; give the code that is in it" + ko + "파일 이름이 아니라 그 안의 코드를 넣으세요: {0}"
	shortenedPath  = "Line {0} has an absolute path. Its folders are neither shown nor published." + ko + "{0}번째 줄에 절대 경로가 있습니다. 폴더 부분은 보여 주지도 게시하지도 않습니다."
	shortenedPaths = "Line {0} and {1} more have absolute paths. Their folders are neither shown nor published." + ko +
		"{0}번째 줄 외 {1}줄에 절대 경로가 있습니다. 폴더 부분은 보여 주지도 게시하지도 않습니다."
)
