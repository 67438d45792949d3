export interface Count {
  passed: number;
  total: number;
}
