export function isStepReached(step: { members: number; exact: boolean }, members: number): boolean {
  return step.exact ? members === step.members : members >= step.members;
}
