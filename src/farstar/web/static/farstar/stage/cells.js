// Where the cells of a map lie, and which have been seen. A square is one unit wide, and a hex one unit high.
export const HEX_STEP = Math.sqrt(3) / 2;
export const HEX_RADIUS = 1 / Math.sqrt(3);

export const hasHexes = ({ map }) => map.kind === "wilderness";

export function extent(state) {
  if (!state.map) return { width: 0, height: 0 };
  const { width, height } = state.map;
  return hasHexes(state) ? { width: (width - 1) * HEX_STEP + 2 * HEX_RADIUS, height: height + 0.5 } : { width, height };
}

export function centreOf(state, [x, y]) {
  return hasHexes(state) ? [x * HEX_STEP + HEX_RADIUS, y + 0.5 + Math.abs(x % 2) / 2] : [x + 0.5, y + 0.5];
}

export function cellAt(state, ux, uy) {
  if (!state.map) return null;
  const [x, y] = hasHexes(state) ? nearestHex(state, ux, uy) : [Math.floor(ux), Math.floor(uy)];
  return x >= 0 && y >= 0 && x < state.map.width && y < state.map.height ? [x, y] : null;
}

function nearestHex(state, ux, uy) {
  const left = Math.floor((ux - HEX_RADIUS) / HEX_STEP);
  const [one, other] = [left, left + 1].map((x) => [x, Math.floor(uy - Math.abs(x % 2) / 2)]);
  const away = (cell) => {
    const [x, y] = centreOf(state, cell);
    return Math.hypot(x - ux, y - uy);
  };
  return away(one) <= away(other) ? one : other;
}

// Each row is in hexadecimal, with its first column as the highest bit.
const holds = (rows, [x, y]) => Boolean(parseInt(rows?.[y]?.[x >> 2] ?? "0", 16) & (8 >> (x & 3)));

export const explored = (state, cell) => holds(state.map?.explored, cell);
export const inSight = (state, cell) => holds(state.map?.in_sight, cell);
