const en = {
  otherLanguage: "한국어",
  toDark: "Switch to the dark theme",
  toLight: "Switch to the light theme",
  headline: "Figures that run.",
  pitch:
    "Put one tag in a post. Its readers can step the algorithm forwards and back, change its input, play it and share it.",
  featured: "Try one",
  featuredSummary: "Each figure is cut down to the one idea that its passage needs.",
  inPost: "Read it in “{}”",
  examples: "All examples",
  examplesSummary: "Open any of them in its lab, change it, and publish it.",
  posts: "Sample posts",
  postsSummary: "How figures read among prose. Each shows the tag that made it.",
  myWork: "My work",
  aboutWork:
    "What you change is saved in this browser as you go. To keep it for good, or to move it, save it to a file.",
  noWork: "Nothing yet. Change a figure, and it appears here.",
  saveToFile: "Save to a file",
  openFile: "Open a saved file",
  openNow: "open now",
  savedHere: "Saved in this browser",
  notSaved: "Not saved",
  storeRefused: "This browser's storage is full or blocked. Your latest work lasts only as long as this page.",
  delete: "Delete",
  deleted: "Deleted.",
  undo: "Undo",
  close: "Close",
  notWork: "this is not saved work; a lab's input opens with “Open a file” in that lab's editor",
  damagedWork: "this saved work is cut off or damaged",
  newerWork: "this work is in format {}, from a newer Stepgrid; open it on an updated site",
  licences: "Licences",
  credit: "Tetris is a trademark of its owner, with whom Stepgrid is not affiliated.",
};

export type Words = typeof en;

const ko: Words = {
  otherLanguage: "English",
  toDark: "어두운 테마로 바꾸기",
  toLight: "밝은 테마로 바꾸기",
  headline: "글 속에서 실행되는 그림",
  pitch:
    "글에 태그 하나만 넣으세요. 독자가 알고리즘을 앞뒤로 한 단계씩 돌려 보고, 입력을 바꾸고, 직접 해 보고, 공유할 수 있습니다.",
  featured: "직접 만져 보기",
  featuredSummary: "그림마다 그 문단에 필요한 생각 하나만 남겼습니다.",
  inPost: "“{}”에서 읽기",
  examples: "모든 예제",
  examplesSummary: "어느 것이든 랩에서 열어 바꾸고 게시할 수 있습니다.",
  posts: "예시 글",
  postsSummary: "그림이 글 속에서 어떻게 읽히는지 보세요. 그림마다 태그도 볼 수 있습니다.",
  myWork: "내 작업",
  aboutWork: "바꾼 내용은 이 브라우저에 자동으로 저장됩니다. 오래 보관하거나 옮기려면 파일로 저장하세요.",
  noWork: "아직 없습니다. 그림을 바꾸면 여기에 나타납니다.",
  saveToFile: "파일로 저장",
  openFile: "작업 파일 열기",
  openNow: "열려 있음",
  savedHere: "이 브라우저에 저장됨",
  notSaved: "저장되지 않음",
  storeRefused: "브라우저 저장 공간이 가득 찼거나 차단되었습니다. 이 페이지를 닫으면 최근 작업이 사라집니다.",
  delete: "삭제",
  deleted: "삭제했습니다.",
  undo: "실행 취소",
  close: "닫기",
  notWork: "작업 파일이 아닙니다. 랩의 입력은 그 랩 편집기의 “파일 열기”로 여세요",
  damagedWork: "작업 파일이 잘렸거나 손상되었습니다",
  newerWork: "더 새로운 Stepgrid의 형식({})으로 저장된 작업입니다. 갱신된 사이트에서 여세요",
  licences: "라이선스",
  credit: "테트리스는 해당 소유자의 상표이며 Stepgrid와는 관련이 없습니다.",
};

export function currentWords(): Words {
  return document.documentElement.lang === "ko" ? ko : en;
}
