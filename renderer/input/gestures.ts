import { useInteraction, type Gesture } from '../store/interaction.ts';

export function startGesture(gesture: Gesture): void {
  useInteraction.setState({ gesture });
}

export function endGesture(): void {
  startGesture({ kind: 'none' });
}
