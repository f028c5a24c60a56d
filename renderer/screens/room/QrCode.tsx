import { useMemo } from 'react';
import { encode } from 'uqr';
import { together } from '../../text/together.ts';

export function QrCode({ link, className }: { link: string; className?: string }) {
  const { size, path } = useMemo(() => {
    const code = encode(link, { border: 3 });
    const squares = code.data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size: code.size, path: squares.join('') };
  }, [link]);
  return (
    <svg
      role="img"
      aria-label={together('invite.qr', { link })}
      className={className}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="white" />
      <path d={path} fill="black" />
    </svg>
  );
}
