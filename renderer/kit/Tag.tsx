import clsx from 'clsx';
import type { ComponentProps } from 'react';
import styles from './Tag.module.css';

interface TagProps extends ComponentProps<'span'> {
  tone?: 'plain' | 'gold' | 'mint' | 'red' | 'blue';
}

export function Tag({ tone = 'plain', className, ...rest }: TagProps) {
  return <span className={clsx(styles.tag, styles[tone], className)} {...rest} />;
}
