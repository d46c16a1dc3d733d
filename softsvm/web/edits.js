// Edits of the points. Each returns the fields of the scene that change.

/** @import { Pair, Scene } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {Pair} place
 * @param {number} label
 */
export function added({ x1, x2, y }, place, label) {
  return { x1: [...x1, place[0]], x2: [...x2, place[1]], y: [...y, label] };
}

/**
 * @param {Scene} scene
 * @param {number} row
 * @param {Pair} place
 */
export function moved({ x1, x2, suspects }, row, place) {
  return {
    x1: x1.with(row, place[0]),
    x2: x2.with(row, place[1]),
    // The suspect that was touched last comes last.
    suspects: suspects.toSorted((a, b) => Number(a === row) - Number(b === row)),
  };
}

/**
 * @param {Scene} scene
 * @param {number} row
 */
export function flipped({ y }, row) {
  return { y: y.with(row, -y[row]) };
}

/**
 * @param {Scene} scene
 * @param {number} row
 */
export function removed({ x1, x2, y, suspects }, row) {
  return {
    x1: x1.toSpliced(row, 1),
    x2: x2.toSpliced(row, 1),
    y: y.toSpliced(row, 1),
    suspects: suspects.filter((other) => other !== row).map((other) => other - Number(other > row)),
  };
}

/**
 * As `Scene.without_guess`.
 * @param {Scene} scene
 */
export function withoutGuess({ hidden, guess, guess_stage }) {
  return { guess: null, guess_stage: null, hidden: hidden && !(guess && !guess_stage) };
}

/**
 * No points, and nothing that spoke of them.
 * @param {Scene} scene
 * @param {Pick<Scene, "axes" | "classes">} names
 */
export function cleared(scene, names) {
  return { x1: [], x2: [], y: [], suspects: [], ghost: null, ...names, ...withoutGuess(scene) };
}
