import { type Camera, Vector3 } from "three";
import type { Point3 } from "../../../shared/geometry.ts";
import styles from "./label.module.css";

export interface Screen {
  width: number;
  height: number;
}

export function createLabelLayer(): HTMLElement {
  const layer = document.createElement("div");
  layer.className = styles.layer ?? "";
  layer.ariaHidden = "true";
  return layer;
}

/** A name over an animal. It is page text, which stays sharp when the canvas is drawn small and stretched. */
export class Label {
  mood: "plain" | "announced" | "out" = "plain";
  private readonly element = document.createElement("div");
  private readonly text = document.createElement("bdi");
  private readonly projected = new Vector3();

  constructor(layer: HTMLElement) {
    this.element.className = styles.label ?? "";
    this.element.append(this.text);
    layer.append(this.element);
  }

  write(name: string, own: boolean): void {
    this.text.textContent = name;
    this.element.dataset.own = String(own);
  }

  place(anchor: Point3, camera: Camera, { width, height }: Screen): void {
    const { x, y } = this.projected.copy(anchor).project(camera);
    const { style, dataset } = this.element;
    style.transform = `translate(${((1 + x) * width) / 2}px, ${((1 - y) * height) / 2}px) translate(-50%, -100%)`;
    if (dataset.mood !== this.mood) dataset.mood = this.mood;
  }

  remove(): void {
    this.element.remove();
  }
}
