const en = {
  otherLanguage: "한국어",
  toDark: "Switch to the dark theme",
  toLight: "Switch to the light theme",
  headline: "Figures that run.",
  pitch:
    "Put one tag in a post. Its readers can step the algorithm forwards and back, change its input, play it and share it.",
  pauseAll: "Pause the examples",
  playAll: "Play the examples",
  readPost: "See it in a post",
  posts: "Sample posts",
  postsSummary: "How figures read among prose. Each shows the tag that made it.",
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
  pauseAll: "예제 멈추기",
  playAll: "예제 재생",
  readPost: "글에 넣은 모습 보기",
  posts: "예시 글",
  postsSummary: "그림이 글 속에서 어떻게 읽히는지 보세요. 그림마다 태그도 볼 수 있습니다.",
  licences: "라이선스",
  credit: "테트리스는 해당 소유자의 상표이며 Stepgrid와는 관련이 없습니다.",
};

export function currentWords(): Words {
  return document.documentElement.lang === "ko" ? ko : en;
}
