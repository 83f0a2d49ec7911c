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
      3 of 8\nNever weighs the other choices: 4 of 8\nGives no reasoning: 3 of 8\n\nWrite
      a better instruction, so that it avoids such mistakes on new questions. Mention
      none of the questions above. Give two to four commands that say how to think
      and how to pick a choice, and begin with a verb such as \"Read\"."}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nInstruction:
        To answer the multiple-choice questions, follow these steps:\n\n1. Read the
        question carefully and understand what is being asked.\n2. Identify the relevant
        information in the question and the given options.\n3. Eliminate any options
        that are clearly not correct based on the information provided.\n4. If there
        is still more than one option left, consider the context and logic of the
        question to determine the most likely correct answer.\n5. Choose the option
        that best fits the context and logic of the question.\n\nWhen answering, always
        end your response with \"The answer is\" followed by the number of your chosen
        option."}}],"created":1798275886,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":124,"prompt_tokens":634,"total_tokens":758,"prompt_tokens_details":{"cached_tokens":69}},"id":"chatcmpl-tYeeAunJyx7uH09APkB51DopbbYL2dG9","timings":{"cache_n":69,"prompt_n":565,"prompt_ms":16474.378,"prompt_per_token_ms":29.15819115044248,"prompt_per_second":34.29568023751792,"predicted_n":124,"predicted_ms":16334.221,"predicted_per_token_ms":132.79854471544715,"predicted_per_second":7.530203001416474}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: dec2a3eb269df1f3a6d0c92fcf8516c3fa6f4b7a8bc9b9705559a11aed15227f
  repeat: 0
version: 1
