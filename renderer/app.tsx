import { Viewport } from './viewport/viewport.tsx';

export function App() {
  return (
    <div className="window">
      <header className="top-bar" />
      <nav className="tool-rail" />
      <main className="stage">
        <Viewport />
      </main>
      <aside className="sidebar" />
      <footer className="status-bar" />
    </div>
  );
}
