/** The longest that systems let a double click take, in milliseconds. */
const DOUBLE_CLICK_TIME = 500;

/**
 * In a quiz, an answer puts the next question's buttons where it was. So that a double tap or a held key
 * answers only one, the layout takes no pointer for a moment, and no repeated key.
 */
export function guardAgainstDoubleTaps(layout: HTMLElement): void {
  const answers = (event: Event): boolean =>
    layout.dataset.mode === "quiz" &&
    !!(event.target as Element).closest(".stage, .prompt button, .toolbar .button button");
  layout.addEventListener("click", (event) => {
    if (event.detail === 0 || !answers(event)) return;
    layout.toggleAttribute("data-resting", true);
    setTimeout(() => layout.removeAttribute("data-resting"), DOUBLE_CLICK_TIME);
  });
  layout.addEventListener("mousedown", (event) => {
    // An ignored press must not take the focus from the figure.
    if (layout.hasAttribute("data-resting") && event.target === layout) event.preventDefault();
  });
  layout.addEventListener("keydown", (event) => {
    if (event.repeat && answers(event)) event.preventDefault();
  });
}
