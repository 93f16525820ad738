import type { Point } from "./layout.ts";

const EASING = "cubic-bezier(0.2, 0.7, 0.2, 1)";
export const FLYING = 100;

export interface Flight {
  readonly delay: number;
  readonly duration: number;
  /** Cards in the air together stack in this order. Below zero, a card keeps its layer. */
  readonly order: number;
}

export const translation = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;

/** One card's element, and the animation that takes it to where it belongs. */
export class Sprite {
  readonly element: HTMLElement;
  #animations: Animation[] = [];
  #transform = "";
  #layer = 0;

  constructor(element: HTMLElement) {
    this.element = element;
  }

  get isMoving(): boolean {
    return this.#animations.some((animation) => animation.playState === "running");
  }

  isAt(point: Point): boolean {
    return translation(point) === this.#transform;
  }

  /** Where it is drawn right now. Reading every card before moving any costs one style pass. */
  pose(): { readonly transform: string; readonly zIndex: string } {
    const { transform, zIndex } = this.isMoving
      ? getComputedStyle(this.element)
      : this.element.style;
    return { transform, zIndex };
  }

  put(point: Point, layer: number): void {
    this.stop();
    this.#transform = translation(point);
    this.element.style.transform = this.#transform;
    this.stack(layer);
  }

  stack(layer: number): void {
    if (layer !== this.#layer) this.element.style.zIndex = String(layer);
    this.#layer = layer;
  }

  /** Animates from an earlier pose to where `put` left it.  */
  glideFrom(from: ReturnType<Sprite["pose"]>, { delay, duration, order }: Flight): void {
    const frames = { transform: [from.transform, this.#transform] };
    this.play(frames, { delay, duration, easing: EASING, fill: "backwards" });
    if (order < 0) return;
    // Apart from the transform, which can then run off the main thread.
    const takeOff = delay / (delay + duration);
    const zIndex = [from.zIndex, from.zIndex, FLYING + order, FLYING + order].map(String);
    this.play({ zIndex, offset: [0, takeOff, takeOff, 1] }, { duration: delay + duration });
  }

  play(frames: PropertyIndexedKeyframes, timing: KeyframeAnimationOptions): void {
    this.#animations.push(this.element.animate(frames, timing));
  }

  stop(): void {
    for (const animation of this.#animations) animation.cancel();
    this.#animations = [];
  }
}
