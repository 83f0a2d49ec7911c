interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You help to write prompts for a model that answers multiple-choice questions.
      Reply with the text that is asked for, and nothing else."}, {"role": "user",
      "content": "{{preamble}}A model answers questions under this instruction:\nSolve
      the puzzle below. End your response with \"The answer is\" and the number of
      your choice.\n\nQuestion: A toy duck floats in a deep bath with its beak four
      centimetres above the water. Otto runs in three more centimetres of water. How
      high above the water is the beak now?\n0 = Three centimetres.\n1 = Seven centimetres.\n2
      = One centimetre.\n3 = None of above.\nIts reply: The toy duck floats in a deep
      bath with its beak four centimetres above the water. Otto runs in three more
      centimetres of water. The new water level is four centimetres (from the original
      position) pl [...] ven centimetres. Since the beak was originally four centimetres
      above the water, and the water level has risen by three centimetres, the beak
      is now seven centimetres above the water. The answer is 1.\nThe right answer
      was choice 3.\n\nQuestion: A pontoon floats freely with its deck fifty centimetres
      clear of the sea. After the tide has come up twenty centimetres, how much clearance
      does the deck have?\n0 = Twenty centimetres.\n1 = Thirty centimetres.\n2 = Seventy
      centimetres.\n3 = None of above.\nIts reply: The pontoon floats freely with
      its deck fifty centimetres clear of the sea. After the tide has come up twenty
      centimetres, the deck will have 50 cm - 20 cm = 30 cm clearance. The answer
      is 1.\nThe right answer was choice 3.\n\nQuestion: After the final, the board
      shows a number beside each of eight names. Adaeze''s is the smallest, and she
      gets the gold medal. Why?\n0 = The numbers are the times of a sprint.\n1 = The
      numbers are the distances of a long jump.\n2 = Gold is given to the athlete
      who did worst.\n3 = None of above.\nIts reply: The answer is 2. The numbers
      are the distances of a long jump. Since Adaeze''s is the smallest, she got the
      gold medal because the smallest distance in a long jump is the best performance.\nThe
      right answer was choice 0.\n\nAmong its failures:\nMissed \"None of above\":
      3 of 8\nNever weighs the other choices: 4 of 8\nGives no reasoning: 3 of 8\n\nAttempt
      1 was rejected: it is empty.\n\nWrite a better instruction, so that it avoids
      such mistakes on new questions. Mention none of the questions above. Give two
      to four commands that say how to think and how to pick a choice, and begin with
      a verb such as \"Read\"."}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nRead
        the question carefully and understand what is being asked. Identify the relevant
        information from the question. Eliminate any irrelevant information. Consider
        the options and evaluate which one aligns best with the question. Choose the
        option that logically fits the question and the given information. The answer
        is [number]."}}],"created":1798275898,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":59,"prompt_tokens":644,"total_tokens":703,"prompt_tokens_details":{"cached_tokens":576}},"id":"chatcmpl-7qS8jNg1gryZpniINI5bZNZ7kbzXZdUR","timings":{"cache_n":576,"prompt_n":68,"prompt_ms":1835.643,"prompt_per_token_ms":26.99475,"prompt_per_second":37.04424008371998,"predicted_n":59,"predicted_ms":9457.543,"predicted_per_token_ms":163.06108620689653,"predicted_per_second":6.132671033057951}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 80e20f87870452631201a448c7f4aa60b4b000867aad4dcb489c009023a5f636
  repeat: 1
version: 1
