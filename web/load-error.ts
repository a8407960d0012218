import { asError } from "./dom";

/** A file that did not load is shared by all figures, so its error holds both languages until one shows it. */
export function loadError(english: string, korean: string): Error {
  return Object.assign(new Error(english), { korean });
}

export function localizeError(cause: unknown, lang: string): Error {
  const error: Error & { korean?: string } = asError(cause);
  return lang === "ko" && error.korean ? new Error(error.korean) : error;
}
