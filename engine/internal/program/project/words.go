package project

import "github.com/stepgrid/stepgrid/engine/internal/base/words"

const ko = words.Ko

const (
	noSource        = "this folder has no .c, .cc, .cpp or .cxx file" + ko + "이 폴더에는 .c, .cc, .cpp, .cxx 파일이 없습니다"
	severalProjects = "this folder holds several projects: {0}; drop or name the folder of one project" + ko +
		"이 폴더에는 프로젝트가 여러 개 있습니다: {0}. 프로젝트 하나의 폴더만 끌어다 놓거나 지정하세요"
	severalMains = "this folder holds several programs, each with a main: {0}; drop or name the folder of one project, or its files" + ko +
		"이 폴더에는 main이 있는 프로그램이 여러 개 있습니다: {0}. 프로젝트 하나의 폴더나 그 파일들만 끌어다 놓거나 지정하세요"
	andMore       = "{0} and {1} more" + ko + "{0} 외 {1}개"
	emptyProject  = "{0} builds no source file; add one to the project, or drop or name the files themselves" + ko + "{0}에는 빌드할 소스 파일이 없습니다. 프로젝트에 추가하거나, 파일을 직접 끌어다 놓거나 지정하세요"
	missingSource = "{0} builds {1}, which is not in this folder; drop or name a folder that holds both, or the files themselves" + ko +
		"{0}에서 빌드하는 {1} 파일이 이 폴더에 없습니다. 둘 다 들어 있는 폴더나 파일들을 직접 끌어다 놓거나 지정하세요"
	unreadable = "{0} cannot be read as text, or is longer than the limit of 1 MiB; save it as UTF-8, or shorten it" + ko +
		"{0} 파일을 텍스트로 읽을 수 없거나 한도인 1 MiB보다 깁니다. UTF-8로 저장하거나 줄이세요"
	sameName = "the program may mean {0} or {1}, as files are found without their folders; rename or remove one" + ko +
		"파일을 폴더 없이 이름으로만 찾기 때문에 {0}, {1} 중 어느 것인지 알 수 없습니다. 하나의 이름을 바꾸거나 지우세요"
	tooLong = "the program's files are together longer than the limit of 1 MiB; the longest is {0}" + ko +
		"프로그램의 파일을 모두 합치면 한도인 1 MiB보다 깁니다. 가장 긴 파일은 {0}입니다"
)
