import { Component, type ReactNode } from 'react';
import { TroublePage } from './TroublePage.tsx';

export class ErrorBoundary extends Component<{ children: ReactNode }, { fault: string | null }> {
  override state: { fault: string | null } = { fault: null };

  static getDerivedStateFromError(error: unknown) {
    return { fault: String(error) };
  }

  override render() {
    const { fault } = this.state;
    return fault === null ? this.props.children : <TroublePage trouble="crash" detail={fault} />;
  }
}
