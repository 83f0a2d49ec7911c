interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You help to write prompts for a model that answers multiple-choice questions.
      Reply with the text that is asked for, and nothing else."}, {"role": "user",
      "content": "{{preamble}}Question: After the final, the board shows a number
      beside each of eight names. Adaeze''s is the smallest, and she gets the gold
      medal. Why?\n0 = The numbers are the times of a sprint.\n1 = The numbers are
      the distances of a long jump.\n2 = Gold is given to the athlete who did worst.\n3
      = None of above.\nThe right answer is choice 0.\n\nChoice 2 misled a solver,
      so be exact about its fault.\nComplete these lines, each with one short reason
      from the question:\nChoice 0 fits, because ...\nChoice 1 fails, because ...\nChoice
      2 fails, because ...\nChoice 3 fails, because ...\nThe answer is 0\n\nAttempt
      2 was rejected: it does not end with \"The answer is 0\"."}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fits, because the numbers represent the times of a sprint, and the athlete
        with the smallest time gets the gold medal.\nChoice 1 fails, because the numbers
        are not distances of a long jump, which would not make sense for determining
        the gold medal based on the smallest number.\nChoice 2 fails, because gold
        is not given to the athlete who did worst, but rather to the athlete who performed
        the best.\nChoice 3 fails, because the correct answer is choice 0, not choice
        3."}}],"created":1798275841,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":106,"prompt_tokens":240,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":212}},"id":"chatcmpl-mVxo6cWPoQNpJbb3wasf8a878kkK4qmb","timings":{"cache_n":212,"prompt_n":28,"prompt_ms":2756.933,"prompt_per_token_ms":98.46189285714286,"prompt_per_second":10.156213444432636,"predicted_n":106,"predicted_ms":29605.714,"predicted_per_token_ms":281.95918095238096,"predicted_per_second":3.5466126572728496}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 03fa975720d3535e050490ddbfec30f233b840216d4fd59c6153ffd06da1b8f4
  repeat: 2
version: 1
