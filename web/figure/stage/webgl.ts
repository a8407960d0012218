// Draws meshes through the one WebGL2 context that all figures share.
import type { Theme } from "../theme";

/** Three floats, then four bytes each for the fill and the edge. */
const VERTEX_BYTES = 20;
const FACE_BYTES = 4 * VERTEX_BYTES;
const MAX_ROLES = 64;

const VERTEX_SHADER = `#version 300 es
layout(location=0) in vec3 position; layout(location=1) in vec4 fillLook; layout(location=2) in vec4 edgeLook;
uniform mat4 matrix; uniform vec3 roles[${MAX_ROLES}];
out vec2 uv; flat out vec4 fill; flat out vec4 edge; flat out float isTriangle;
vec4 colour(vec4 look) {
  return look.x == 0.0 ? vec4(0) : vec4(roles[int(look.x)] / 255.0 * (1.0 - look.y / 255.0), 1) * (1.0 - look.z / 255.0);
}
void main() {
  uv = vec2((gl_VertexID + 1) >> 1 & 1, gl_VertexID >> 1 & 1);
  gl_Position = matrix * vec4(position, 1);
  fill = colour(fillLook); edge = colour(edgeLook); isTriangle = fillLook.w;
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
in vec2 uv; flat in vec4 fill; flat in vec4 edge; flat in float isTriangle;
uniform float lineWidth; out vec4 colour;
float slope(float v) { return max(length(vec2(dFdx(v), dFdy(v))), 1e-6); }
void main() {
  vec2 size = 1.0 / vec2(slope(uv.x), slope(uv.y));
  vec2 inside = min(uv, 1.0 - uv) * size;
  float third = (1.0 - uv.x - uv.y) / slope(uv.x + uv.y);
  float gap = min(min(inside.x, inside.y), isTriangle > 0.5 ? third : 1e6);
  // A face of a few pixels would be all outline.
  float line = clamp(lineWidth + 0.5 - gap, 0.0, 1.0) * smoothstep(4.0, 14.0, max(size.x, size.y) / lineWidth);
  colour = edge * line + fill * (1.0 - edge.a * line);
}`;

export interface Mesh {
  faces: Uint8Array;
  opaque: number;
  /** The faces on the GPU, and the context that they went to. */
  upload?: { gl: WebGL2RenderingContext; buffer: WebGLBuffer };
}

/** Meshes as a camera sees them, at a size in device pixels. */
export interface RenderJob {
  width: number;
  height: number;
  theme: Theme;
  matrix: Float32Array;
  meshes: Mesh[];
}

interface Renderer {
  gl: WebGL2RenderingContext;
  program: WebGLProgram;
  /** How many faces the one index buffer covers. */
  indexed: number;
}

/** Null once it is known that there is no WebGL. */
let shared: Renderer | null | undefined;
/** The job that lies in the shared canvas, and is yet to be copied. */
let ahead: RenderJob | undefined;

function createRenderer(): Renderer | null {
  const gl = document.createElement("canvas").getContext("webgl2", { preserveDrawingBuffer: true });
  if (!gl) return null;
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ] as const) {
    const shader = gl.createShader(type);
    if (!shader) return null;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return null;
  gl.useProgram(program);
  for (const location of [0, 1, 2]) gl.enableVertexAttribArray(location);
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.enable(gl.DEPTH_TEST);
  gl.enable(gl.BLEND);
  gl.depthFunc(gl.LEQUAL);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  return { gl, program, indexed: 0 };
}

/** True until a mesh has been tried, so that a page without one never makes a context. */
export function mayHaveWebGL(): boolean {
  return shared !== null;
}

/** An opaque face and a sheer one, neither of which shows. */
export function blankMesh(): Mesh {
  return { faces: new Uint8Array(2 * FACE_BYTES), opaque: 1 };
}

export function releaseMesh(mesh: Mesh): void {
  mesh.upload?.gl.deleteBuffer(mesh.upload.buffer);
  mesh.upload = undefined;
}

function index(renderer: Renderer, faces: number): void {
  if (faces <= renderer.indexed) return;
  const { gl } = renderer;
  const corners = [0, 1, 3, 3, 1, 2];
  renderer.indexed = 2 * faces;
  const indices = new Uint32Array(6 * renderer.indexed).map((_, i) => 4 * Math.floor(i / 6) + (corners[i % 6] ?? 0));
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
}

function drawFaces(renderer: Renderer, mesh: Mesh, first: number, end: number): void {
  if (first === end) return;
  const { gl } = renderer;
  const uploaded = mesh.upload?.gl === gl;
  if (!uploaded || !mesh.upload) mesh.upload = { gl, buffer: gl.createBuffer() };
  gl.bindBuffer(gl.ARRAY_BUFFER, mesh.upload.buffer);
  if (!uploaded) gl.bufferData(gl.ARRAY_BUFFER, mesh.faces, gl.STATIC_DRAW);
  index(renderer, end);
  gl.vertexAttribPointer(0, 3, gl.FLOAT, false, VERTEX_BYTES, 0);
  gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, false, VERTEX_BYTES, 12);
  gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, false, VERTEX_BYTES, 16);
  gl.drawElements(gl.TRIANGLES, 6 * (end - first), gl.UNSIGNED_INT, 6 * first * Uint32Array.BYTES_PER_ELEMENT);
}

function render(job: RenderJob): WebGL2RenderingContext | undefined {
  const { width, height, theme, matrix, meshes } = job;
  ahead = undefined;
  if (shared === undefined || shared?.gl.isContextLost()) shared = createRenderer();
  if (!shared) return undefined;
  const { gl, program } = shared;
  // It only grows: figures of several sizes take turns on it.
  if (gl.canvas.width < width) gl.canvas.width = width;
  if (gl.canvas.height < height) gl.canvas.height = height;
  gl.viewport(0, 0, width, height);
  gl.uniformMatrix4fv(gl.getUniformLocation(program, "matrix"), true, matrix);
  gl.uniform3fv(gl.getUniformLocation(program, "roles"), theme.rgb);
  gl.uniform1f(gl.getUniformLocation(program, "lineWidth"), Math.max(0.6 * devicePixelRatio, 0.8));
  gl.depthMask(true);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  gl.enable(gl.CULL_FACE);
  for (const mesh of meshes) drawFaces(shared, mesh, 0, mesh.opaque);
  gl.depthMask(false);
  gl.disable(gl.CULL_FACE);
  for (const mesh of meshes) drawFaces(shared, mesh, mesh.opaque, mesh.faces.length / FACE_BYTES);
  return gl;
}

/** Draws a job and waits for the GPU without blocking. Copying the result at once would block the page. */
export async function renderAhead(job: RenderJob): Promise<void> {
  const gl = render(job);
  const fence = gl?.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!gl || !fence) return;
  ahead = job;
  gl.flush();
  while (ahead === job && gl.clientWaitSync(fence, 0, 0) === gl.TIMEOUT_EXPIRED) {
    await new Promise((resolve) => setTimeout(resolve));
  }
  gl.deleteSync(fence);
}

/** False once anything else has been drawn in the job's place. */
export function isRendered(job: RenderJob): boolean {
  return ahead === job && !shared?.gl.isContextLost();
}

/** Draws over the whole of a 2D canvas, and reports whether it could. */
export function paintMeshes(target: CanvasRenderingContext2D, job: RenderJob): boolean {
  const gl = isRendered(job) ? shared?.gl : render(job);
  ahead = undefined;
  if (!gl) return false;
  const { width, height } = job;
  target.save();
  target.resetTransform();
  target.drawImage(gl.canvas, 0, gl.canvas.height - height, width, height, 0, 0, width, height);
  target.restore();
  return true;
}
