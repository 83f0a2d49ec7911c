interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: One
      wet towel takes two hours to dry on a long, sunny washing line. Hanne pegs out
      six such towels at once, well apart, in the same weather. How long until all
      are dry?\nChoices: 0 = Twenty minutes.; 1 = Six hours.; 2 = Twelve hours.; 3
      = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: If one towel takes two hours to dry, then six
        towels pegged out together will not dry any faster than one towel. They will
        all take the same amount of time to dry, which is two hours. Therefore, the
        correct answer is not among the choices provided (0, 1, or 2 hours), so the
        answer is 3."}}],"created":1798276154,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":80,"prompt_tokens":513,"total_tokens":593,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-xyfwoSkXorniV6pDFf3aNG7nr2VHHj8r","timings":{"cache_n":433,"prompt_n":80,"prompt_ms":2906.624,"prompt_per_token_ms":36.3328,"prompt_per_second":27.52333979214374,"predicted_n":80,"predicted_ms":21050.298,"predicted_per_token_ms":266.4594683544304,"predicted_per_second":3.75291599197313}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b0f8fba1794dbc96ccbac244be73e571da6bd097907cf15caa3cfaa77f0a82c7
  repeat: 0
version: 1
