// The package's module. The loader is a classic script that finds its files by its own address, so no bundler may take it in.

export function load(folder) {
  if (globalThis.Stepgrid) return Promise.resolve(globalThis.Stepgrid);
  if (typeof document === "undefined") {
    return Promise.reject(new Error("Stepgrid runs in a browser: call load() there, not on the server"));
  }
  const src = `${String(folder).replace(/\/$/, "")}/stepgrid.js`;
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src });
    // A development server answers a missing file with its index page, which loads and defines nothing.
    const settle = () => {
      if (globalThis.Stepgrid) resolve(globalThis.Stepgrid);
      else reject(new Error(`Stepgrid is not at ${script.src}; copy it there with: npx stepgrid-site FOLDER`));
    };
    script.onload = settle;
    script.onerror = settle;
    document.head.append(script);
  });
}
