import { asError } from "./dom";

/** Figures in different languages may wait for the same file, so its error holds both messages. */
export function loadError(english: string, korean: string): Error {
  return Object.assign(new Error(english), { korean });
}

export const isLoadError = (cause: unknown): boolean => cause instanceof Error && "korean" in cause;

export function localizeError(cause: unknown, lang: string): Error {
  const error: Error & { korean?: string } = asError(cause);
  return lang === "ko" && error.korean ? new Error(error.korean) : error;
}
