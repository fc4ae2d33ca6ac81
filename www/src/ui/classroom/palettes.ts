/** A picture carries its own colours, since it must look the same in any program. */
export const PALETTES = {
  neon: {
    paper: "#101118",
    tile: "#1b2030",
    rule: "#8f76c4",
    text: "#e9edf3",
    faint: "#a5afbe",
    X: "#2ee0e8",
    O: "#ff8a5c",
    loop: "#c9a6ff",
    win: "#63e06f",
    glows: true,
  },
  // Dark enough to survive a photocopier. Shapes, and not colours, tell X from O.
  ink: {
    paper: "#ffffff",
    tile: "#ffffff",
    rule: "#151a23",
    text: "#151a23",
    faint: "#596273",
    X: "#00505c",
    O: "#8f2d00",
    loop: "#4b1fa3",
    win: "#17742a",
    glows: false,
  },
};

export type Look = keyof typeof PALETTES;
export type Palette = (typeof PALETTES)[Look];
