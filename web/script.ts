// Classic scripts load where modules and fetch cannot: from disk, in a sandbox, and across origins
// without CORS. Each leaves its export on its own <script> element, so that none needs a global.
import { loadError } from "./load-error";

export type ExportingScript = HTMLScriptElement & { stepgrid?: unknown };

export function exportFromScript(value: unknown): void {
  (document.currentScript as ExportingScript).stepgrid = value;
}

export function loadScript<T>(url: string): Promise<T> {
  return new Promise((resolve, reject) => {
    const script: ExportingScript = document.createElement("script");
    script.src = url;
    const settle = (): void => {
      script.remove();
      if (script.stepgrid) resolve(script.stepgrid as T);
      else reject(loadError(`Stepgrid could not load ${url}`, `Stepgrid 파일을 불러오지 못했습니다: ${url}`));
    };
    script.onload = settle;
    script.onerror = settle;
    document.head.append(script);
  });
}
