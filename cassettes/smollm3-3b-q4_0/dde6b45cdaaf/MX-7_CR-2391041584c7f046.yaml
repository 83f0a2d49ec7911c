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
      2 fails, because ...\nChoice 3 fails, because ...\nThe answer is 0"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fits, because the gold medal is given to the athlete who did the best, which
        corresponds to the smallest number on the board.\nChoice 1 fails, because
        the numbers are not distances of a long jump, but rather times of a sprint.\nChoice
        2 fails, because gold is not given to the athlete who did worst, but to the
        athlete who did best.\nChoice 3 fails, because the correct answer is choice
        0, not choice 3."}}],"created":1798275752,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":97,"prompt_tokens":221,"total_tokens":318,"prompt_tokens_details":{"cached_tokens":40}},"id":"chatcmpl-qdS8GYHbRdHFiKYbFJfnZXJgI0VNNhuk","timings":{"cache_n":40,"prompt_n":181,"prompt_ms":21703.988,"prompt_per_token_ms":119.91153591160221,"prompt_per_second":8.339481205020938,"predicted_n":97,"predicted_ms":25765.192,"predicted_per_token_ms":268.38741666666664,"predicted_per_second":3.725957097467001}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2391041584c7f046f1d28b7c6d4a7f6907b1f5f7bf830a49217bfbee685f810a
  repeat: 0
version: 1
