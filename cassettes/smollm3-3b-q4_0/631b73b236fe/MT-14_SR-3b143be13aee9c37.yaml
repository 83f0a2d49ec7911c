interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A customer
      wants the word on the nose of a van to be easy for other motorists to read.
      The painter does it back to front, each letter reversed, and the customer could
      not be happier. Why?\nChoices: 0 = Drivers ahead will see it in their mirrors.;
      1 = The customer wants to keep the word a secret.; 2 = The customer is pleased
      to get a discount for the mistake.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0\n\nExplanation: The customer wanted the word on the nose of the
        van to be easy for other motorists to read. The painter did it back to front,
        reversing each letter, which would make it harder to read for others. However,
        the customer was happy with the result, which seems contradictory. The only
        way this makes sense is if the customer was actually trying to keep the word
        a secret, so the painter''s reversed letters were a clever way to obscure
        the message."}}],"created":1798214469,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":100,"prompt_tokens":907,"total_tokens":1007,"prompt_tokens_details":{"cached_tokens":806}},"id":"chatcmpl-El7LWz4jMM654qrTr44Agh7QtkSEsoBl","timings":{"cache_n":806,"prompt_n":101,"prompt_ms":7283.033,"prompt_per_token_ms":72.10923762376238,"prompt_per_second":13.86784873829351,"predicted_n":100,"predicted_ms":20635.085,"predicted_per_token_ms":208.435202020202,"predicted_per_second":4.797654092532209}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 3b143be13aee9c3767ab8b6c7d231dcf39cc2650053604837ef45e1c85d0139d
  repeat: 0
version: 1
