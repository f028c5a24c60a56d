import { ui } from '../../text/ui.ts';
import styles from './Logo.module.css';

/** The name, beside a floating plateau with its beacon lit. */
export function Logo() {
  return (
    <h1 className={styles.logo} aria-label={`${ui('title.firstWord')} ${ui('title.secondWord')}`}>
      <svg viewBox="0 0 64 76" aria-hidden>
        <path fill="#7fc45a" d="M32 24 62 39 32 54 2 39Z" />
        <path fill="#9bd96e" d="m32 24 15 7.5L32 39l-15-7.5ZM32 39l15 7.5L32 54l-15-7.5Z" />
        <path fill="#a9794e" d="m2 39 30 15v22l-8-4v-6l-8-4v-5l-7-3.5v-5L2 45Z" />
        <path fill="#6f4c33" d="M62 39 32 54v22l7-3.5v-7l9-4.5v-6l7-3.5v-4l7-3.5Z" />
        <path fill="#eef1f4" d="m26 16 6 3v23l-6-3Z" />
        <path fill="#a9b4c2" d="m38 16-6 3v23l6-3Z" />
        <path fill="#ffdc85" d="M32 0v20l-9-10Z" />
        <path fill="#f2a93e" d="M32 0v20l9-10Z" />
      </svg>
      <span className={styles.first}>{ui('title.firstWord')}</span>
      <span>{ui('title.secondWord')}</span>
    </h1>
  );
}
