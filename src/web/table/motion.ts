import type { Point } from "./layout.ts";

const EASING = "cubic-bezier(0.2, 0.7, 0.2, 1)";
export const FLYING = 100;

export interface Flight {
  readonly delay: number;
  readonly duration: number;
  /** Its layer while it is in the air. */
  readonly layer: number;
}

export const translation = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;

const TASKS_PER_FRAME = 2;

/** Does a little in each frame, so that a slow device deals more slowly and drops none. */
export class FrameQueue {
  readonly #waiting: (() => void)[] = [];

  add(task: () => void): void {
    if (this.#waiting.push(task) === 1) requestAnimationFrame(this.#work);
  }

  readonly #work = (): void => {
    for (const task of this.#waiting.splice(0, TASKS_PER_FRAME)) task();
    if (this.#waiting.length > 0) requestAnimationFrame(this.#work);
  };
}

/** One card's element, and the animation that takes it to where it belongs. */
export class Sprite {
  readonly element: HTMLElement;
  readonly #queue: FrameQueue;
  readonly #styleForPlace: () => void;
  #animation: Animation | undefined;
  #takeOff: ReturnType<typeof setTimeout> | undefined;
  /** Where it belongs. */
  #place: Point | undefined;
  /** Where its element lies or is flying to, and where that flight began. */
  #drawn: Point = { x: 0, y: 0 };
  #flownFrom = this.#drawn;
  #layer = 0;

  /** `styleForPlace` is called once the card starts for its place, and not while it waits. */
  constructor(element: HTMLElement, queue: FrameQueue, styleForPlace: () => void) {
    this.element = element;
    this.#queue = queue;
    this.#styleForPlace = styleForPlace;
  }

  get isWaiting(): boolean {
    return this.#takeOff !== undefined;
  }

  get isMoving(): boolean {
    return this.isWaiting || this.#animation?.playState === "running";
  }

  /** Whether it lies there, or is on its way. */
  isAt(point: Point): boolean {
    return point.x === this.#place?.x && point.y === this.#place.y;
  }

  put(point: Point, layer: number): void {
    this.#place = point;
    this.#layer = layer;
    this.stop();
  }

  /** Sets the layer in which it rests. */
  stack(layer: number): void {
    if (layer === this.#layer) return;
    this.#layer = layer;
    if (!this.isMoving) this.element.style.zIndex = String(layer);
  }

  /**
   * Flies from wherever it is drawn. Its element is left alone until it takes off, so a deal or a
   * procession home spreads its restyling and painting over many frames.
   */
  glide(point: Point, { delay, duration, layer }: Flight): void {
    const takeOff = (): void => {
      this.#flownFrom = this.#seenAt();
      this.play([this.#flownFrom, point].map(translation), layer, { duration, easing: EASING });
    };
    this.#place = point;
    clearTimeout(this.#takeOff);
    if (delay === 0) {
      takeOff();
      return;
    }
    const turn = setTimeout(
      () => this.#queue.add(() => this.#takeOff === turn && takeOff()),
      delay,
    );
    this.#takeOff = turn;
  }

  /** Only the transform is animated, which needs no work from the page's thread. */
  play(transform: string[], layer: number, timing: KeyframeAnimationOptions): void {
    this.stop();
    this.element.style.zIndex = String(layer);
    this.#animation = this.element.animate({ transform }, timing);
    this.#animation.onfinish = (): void => {
      this.element.style.zIndex = String(this.#layer);
    };
  }

  /** Puts it where it belongs at once. */
  stop(): void {
    clearTimeout(this.#takeOff);
    this.#takeOff = undefined;
    if (this.#animation) this.#animation.onfinish = null;
    this.#animation?.cancel();
    this.#animation = undefined;
    this.#drawn = this.#place ?? this.#drawn;
    Object.assign(this.element.style, { transform: translation(this.#drawn), zIndex: this.#layer });
    this.#styleForPlace();
  }

  /** Worked out from its flight, since asking for its style would restyle the table for each card. */
  #seenAt(): Point {
    const done = this.#animation?.effect?.getComputedTiming().progress ?? 1;
    const [from, to] = [this.#flownFrom, this.#drawn];
    return { x: from.x + (to.x - from.x) * done, y: from.y + (to.y - from.y) * done };
  }
}
