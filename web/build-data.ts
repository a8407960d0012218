// The types of the data that internal/sitebuild writes into the scripts. env.d.ts lists the constants.

/** An entry of the manifest, which internal/site describes. It lists the smallest modules first. */
export interface Module {
  file: string;
  labs: string[];
  tools?: boolean;
}

/** A named colour of the theme, as 0xRRGGBB. */
export interface Role {
  name: string;
  light: number;
  dark: number;
}

/** A sample post, with the attributes of the figure for its card, and of the one that the gallery features. */
export interface Post {
  path: string;
  title: string;
  summary: string;
  cover: Record<string, string>;
  featured: Record<string, string>;
}
