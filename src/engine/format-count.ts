/** Such as `1 word` and `2 words`. */
export const formatCount = (amount: number, unit: string): string => `${amount} ${unit}${amount === 1 ? '' : 's'}`;
