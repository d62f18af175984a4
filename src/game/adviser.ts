import type { Move, Position } from '../rules/position.js';
import { adviseAsync } from '../solver/fair/advise.js';
import { WinPlanner } from '../solver/win-planner.js';

/** All the thinking behind the hints of one game. It is fetched by need, as dealing takes none of it. */
export class Adviser extends WinPlanner {
  async fairMove(
    position: Position,
    visited: readonly Position[],
    signal: AbortSignal,
  ): Promise<Move | undefined> {
    return (await adviseAsync(position, visited, signal))?.move;
  }
}
