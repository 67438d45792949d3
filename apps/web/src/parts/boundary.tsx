import { Component, type ReactNode } from "react";

interface Props {
  /** The error is cleared when the page changes. */
  page: string;
  children: ReactNode;
}

/** Without it, a view that throws would leave the whole window blank. */
export class Boundary extends Component<Props, { page: string; fault: string | null }> {
  override state = { page: this.props.page, fault: null };

  static getDerivedStateFromError(error: unknown): object {
    return { fault: String(error) };
  }

  static getDerivedStateFromProps({ page }: Props, state: { page: string }): object | null {
    return page === state.page ? null : { page, fault: null };
  }

  override render(): ReactNode {
    if (this.state.fault === null) return this.props.children;
    return (
      <div className="stack">
        <p role="alert" className="problem">
          This page could not be drawn. No run is affected. {this.state.fault}
        </p>
        <div>
          <button onClick={() => location.reload()}>Load it again</button>
        </div>
      </div>
    );
  }
}
