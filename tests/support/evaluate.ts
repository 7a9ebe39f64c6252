/** Works out a question by JavaScript's own precedence, which is the school's, without any code of the arcade. */
export function evaluate(question: string): number {
  const code = question.replaceAll("−", "-").replaceAll("×", "*").replaceAll("÷", "/");
  if (!/^[\d ()+\-*/]+$/.test(code)) throw new Error(`Cannot read "${question}"`);
  return Function(`return ${code}`)() as number;
}
